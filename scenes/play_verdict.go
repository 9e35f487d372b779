package scenes

import (
	"time"

	"snake/components"
	"snake/internal/lang"
	"snake/systems"
)

// winner is whoever won or, if the players stopped, led. It may be nobody.
func (p *play) winner() *components.Player {
	w := p.world()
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

// outOfTime reports whether a clock has run down with no target to reach.
func (p *play) outOfTime() bool {
	w := p.world()
	return w.Round.Target == 0 && w.Round.Elapsed >= time.Second && p.status().time().Value == 0
}

func (p *play) verdict() string {
	w, winner := p.world(), p.winner()
	switch {
	case w.Round.Outcome == components.Lost:
		return lang.T("Game over")
	case winner == nil:
		return lang.T("A draw")
	case !winner.Control.Bot && len(p.steering.people) == 1:
		return lang.T("You win!")
	}
	return lang.T("%s wins", seatName(p.setup(), winner.Slot))
}

// cause is how a lone person died, if that ended the round; else why it ended.
func (p *play) cause() string {
	w := p.world()
	if people := p.steering.people; len(people) == 1 && people[0].player.Life.Out() {
		return lang.Of(string(people[0].player.Life.Crash.Cause))
	}
	return lang.Of(string(w.Round.Reason))
}

// endedInCrash reports whether the replay's last step cost somebody a life.
func (p *play) endedInCrash() bool {
	w := p.world()
	for _, player := range w.Players {
		if player.Life.Deaths > 0 && player.Life.DiedAt == w.Round.Step {
			return !p.recorder.Full()
		}
	}
	return false
}
