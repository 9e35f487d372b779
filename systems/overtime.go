package systems

import (
	"slices"
	"time"

	"snake/components"
)

const (
	// overtime is how long bots play on without people. Many would never end a round.
	overtime = 45 * time.Second
	// tieBreak is how much longer they play while rivals share the lead.
	tieBreak = 15 * time.Second
)

// Overtime settles a round whose people are all out. The last side left wins, or
// else the leader of those still in when the time is up. It belongs after Ending.
var Overtime = System{Phase: Judge, Run: judgeOvertime, ID: "overtime"}

func judgeOvertime(w *components.World) {
	since, out := PeopleOut(w)
	if !out || w.Round.Over() {
		return
	}
	left := StillIn(w)
	leader, played := Leader(left), w.Round.Elapsed-since
	switch {
	case !Contested(w): // the people's own bots, who still may reach a target
		if played >= overtime {
			Lose(w, components.TimeUp)
		}
	case !slices.ContainsFunc(left, func(player *components.Player) bool { return !left[0].Allied(player) }):
		Win(w, left[0], components.LastStanding)
	case played >= overtime && leader != nil, played >= overtime+tieBreak:
		Win(w, leader, components.TimeUp)
	}
}

// PeopleOut reports whether a round has people and all of them are out, and at what Elapsed the last one died.
func PeopleOut(w *components.World) (since time.Duration, out bool) {
	for _, player := range w.Players {
		switch {
		case player.Control.Bot:
		case player.Life.Out():
			since, out = max(since, player.Life.DiedAfter), true
		default:
			return 0, false
		}
	}
	return since, out
}
