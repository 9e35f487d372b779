package systems

import (
	"slices"

	"snake/components"
)

// Ending ends the round when a lone snake fills the board, or every player is out.
var Ending = System{Phase: Judge, Run: judge}

func judge(w *components.World) {
	playing := slices.ContainsFunc(w.Players, func(player *components.Player) bool { return !player.Life.Out() })
	lone := len(w.Players) == 1
	switch {
	case !playing && Contested(w):
		Win(w, Leader(w.Players), components.NoLivesLeft)
	case !playing:
		Lose(w, components.NoLivesLeft)
	case lone && w.Players[0].Snake != nil && boardFull(w):
		Win(w, w.Players[0], components.BoardFull)
	}
}

// boardFull is false while a fleeting item remains, since its cell will be free again.
func boardFull(w *components.World) bool {
	fleeting := func(item *components.Thing) bool { return item.Is(components.IsFleeting) }
	return w.Board.FreeCount() == 0 && len(w.Raspberries) == 0 && !slices.ContainsFunc(w.Items, fleeting)
}

// Win ends the round with a winner and its allies, or with a draw if winner is nil.
// Like Lose, it overrules an earlier system's verdict in the same step.
func Win(w *components.World, winner *components.Player, reason components.Reason) {
	if winner == nil {
		end(w, components.Draw, nil, reason)
		return
	}
	WinTogether(w, []*components.Player{winner}, reason)
}

// WinTogether is Win for any number of winners. With none, the round is a draw.
func WinTogether(w *components.World, winners []*components.Player, reason components.Reason) {
	outcome := components.Won
	if len(winners) == 0 {
		outcome = components.Draw
	}
	end(w, outcome, winners, reason)
}

// Lose ends the round with no winner.
func Lose(w *components.World, reason components.Reason) { end(w, components.Lost, nil, reason) }

func end(w *components.World, outcome components.Outcome, winners []*components.Player, reason components.Reason) {
	if !w.Round.Over() {
		w.Emit(components.Event{Kind: components.Ended})
	}
	w.Round.Outcome, w.Round.Reason = outcome, reason
	for _, player := range w.Players {
		player.Score.Winner = slices.ContainsFunc(winners, player.Allied)
	}
}
