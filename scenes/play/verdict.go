package play

import (
	"slices"
	"time"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/scenes/hud"
	"snake/scenes/words"
	"snake/systems"
)

// winner is whoever won or, if the players stopped, led. It may be nobody.
func winner(w *components.World) *components.Player {
	if !w.Round.Over() {
		return systems.Leader(w.Players)
	}
	for _, player := range w.Players {
		if player.Score.Winner {
			return player
		}
	}
	return nil
}

// ranOutOfTime reports whether a clock has run down with no target to reach.
func ranOutOfTime(w *components.World) bool {
	return w.Round.Target == 0 && w.Round.Elapsed >= time.Second && hud.Clock(w).Value == 0
}

// headline says who won. Lone is the only person, or nil.
func headline(m *match.Match, lone *components.Player) string {
	switch won := winner(m.World); {
	case m.World.Round.Outcome == components.Lost:
		return lang.T("Game over")
	case won == nil:
		return lang.T("A draw")
	case won == lone:
		return lang.T("You win!")
	default:
		return lang.T("%s wins", words.SeatName(m.Setup, won.Slot))
	}
}

// endReason is how a lone person died, if that ended the round; else why it ended.
func endReason(w *components.World, lone *components.Player) string {
	if lone != nil && lone.Life.Out() {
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
