package play

import (
	"slices"

	"snake/components"
	"snake/scenes/hud"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems"
)

// televised are the slots of the people who steer at controllers and watch this screen.
func televised(l *Loop) []int {
	if l.room == nil {
		return nil
	}
	return l.room.round.Televised
}

// isTelevision reports whether the screen is for others too. It then shows the whole board, and calls nobody "you".
func isTelevision(l *Loop) bool { return len(televised(l)) > 0 }

// withTelevisedTurns adds the turns that controllers have sent for the next step to the headings, so that eyes answer a swipe at once.
func withTelevisedTurns(l *Loop, headings []components.Direction) []components.Direction {
	if !isTelevision(l) {
		return headings
	}
	for _, command := range l.room.round.Coming() {
		slot, player := command.Player, l.World().Players[command.Player]
		if !slices.Contains(televised(l), slot) || player.Snake == nil || command.Direction == components.NoTurn {
			continue
		}
		if control := *player.Control; headings[slot] == player.Snake.Heading() && systems.QueueTurn(&control, player.Snake, command.Direction) {
			headings[slot] = control.Turns[0]
		}
	}
	return headings
}

// showTelevisedNames puts their names by the snakes of the people at controllers, and returns where.
func showTelevisedNames(f *ui.Frame, l *Loop, board hud.Board, inView landmarks) (tags []ui.Rect) {
	const height, gap = 28, 6
	for _, slot := range televised(l) {
		player, pane := l.World().Players[slot], board.Panes[0]
		if player.Snake == nil {
			continue
		}
		name, ink := words.SeatName(l.Setup(), slot), inkOf(l, player)
		style := ui.Style{Size: ui.Medium, Bold: true, Align: ui.Center, Color: ink.Text}
		head := f.Units(pane.Rect(player.Snake.Head.Position()))
		tag := inView.clearest(tagPlaces(head.Inset(-gap), f.Units(pane.Filled()), style.Width(name)+3*gap, height))
		f.Round(tag, 8, ink.Fill)
		f.Text(tag, name, style)
		tags, inView = append(tags, tag), append(inView, landmark{tag, personWeight})
	}
	return tags
}
