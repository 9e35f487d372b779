package play

import (
	"slices"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/scenes/words"
)

// ranOutOfTime reports whether the time limit has passed, with no target to reach.
func ranOutOfTime(round *components.Round) bool {
	return round.Target == 0 && round.TimeLimit > 0 && round.TimeLeft() == 0
}

// headline says who won. Lone is the only person, or nil.
func headline(m *match.Match, lone *components.Player) string {
	winners := m.Winners()
	name := func(i int) string { return words.SeatName(m.Setup, winners[i].Slot) }
	switch {
	case m.World.Round.Outcome == components.Lost:
		return lang.T("Game over")
	case len(winners) == 0:
		return lang.T("A draw")
	case slices.Contains(winners, lone):
		return lang.T("You win!")
	case len(winners) == 1:
		return lang.T("%s wins", name(0))
	case len(winners) == 2:
		return lang.T("%s and %s win", name(0), name(1))
	case winners[0].Allied(winners[len(winners)-1]):
		return lang.T("%s wins", words.TeamName(winners[0].Team()))
	default:
		return lang.T("%d players win", len(winners)) // the standings name them
	}
}

// endReason is how a lone person died, if that cost them the round; else why it ended.
func endReason(w *components.World, lone *components.Player) string {
	if lone != nil && lone.Life.Out() && (!lone.Score.Winner || w.Round.Reason == components.NoLivesLeft) {
		return lang.Of(string(lone.Life.Crash.Cause))
	}
	return lang.Of(string(w.Round.Reason))
}

// replayEndsInCrash reports whether the last step that was recorded cost somebody a life.
func replayEndsInCrash(recorder *replay.Recorder) bool {
	w := recorder.Match.World
	return !recorder.Full() && slices.ContainsFunc(w.Players, func(player *components.Player) bool {
		return player.Life.Deaths > 0 && player.Life.DiedAt == w.Round.Step
	})
}
