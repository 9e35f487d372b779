package play

import (
	"slices"

	"snake/components"
	"snake/scenes/hud"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems"
	"snake/systems/render"
)

// televised are the slots of the people who steer at controllers and watch this screen. An upright phone is nobody's television.
func televised(l *Loop) []int {
	if l.room == nil || l.App.Frame.Upright() {
		return nil
	}
	return l.room.round.Televised
}

// isTelevision reports whether the screen is for others too. It then shows every one of their snakes, and calls nobody "you".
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

// audience is the players whose people watch this screen.
func audience(l *Loop) (players []*components.Player) {
	for _, who := range l.People.Desk {
		players = append(players, who.Player)
	}
	for _, slot := range televised(l) {
		players = append(players, l.World().Players[slot])
	}
	return players
}

// showLastingNames says whose each pane is or, on a whole board with snakes too small to tell apart, whose each snake is.
func showLastingNames(f *ui.Frame, l *Loop, board hud.Board) {
	for _, player := range audience(l) {
		switch pane := board.PaneOf(player); {
		case board.Follows():
			tag, within := nameTagOf(l, player), f.Units(pane.Filled()).Inset(4)
			tag.X, tag.Y = within.X, within.Y+within.H-tag.H
			showName(f, l, tag, player)
		case board.TooLarge && player.Snake != nil:
			showNameAtHead(f, l, pane, nil, player)
		}
	}
}

// showNameAtHead puts a player's name by their snake, and returns where.
func showNameAtHead(f *ui.Frame, l *Loop, pane render.Pane, inView landmarks, player *components.Player) ui.Rect {
	tag := placeTag(f, l, pane, inView, player, 6, nameTagOf(l, player))
	showName(f, l, tag, player)
	return tag
}

var televisedName = ui.Style{Size: ui.Medium, Bold: true, Align: ui.Center}

func nameTagOf(l *Loop, player *components.Player) ui.Rect {
	return ui.Rect{W: televisedName.Width(words.SeatName(l.Setup(), player.Slot)) + 18, H: 28}
}

func showName(f *ui.Frame, l *Loop, tag ui.Rect, player *components.Player) {
	ink, style := inkOf(l, player), televisedName
	style.Color = ink.Text
	f.Round(tag, 8, ink.Fill)
	f.Text(tag, words.SeatName(l.Setup(), player.Slot), style)
}
