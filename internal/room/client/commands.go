package client

import (
	"snake/components"
	"snake/internal/match"
	"snake/internal/room"
)

// mostWaiting bounds the steps, and the commands of this computer, that wait for the server.
const mostWaiting = 4 * room.MaxStepsOver

// commands is all that is known of the steps that the server has yet to play.
type commands struct {
	upcoming   room.Upcoming // as the server has said
	unanswered []room.Steer  // this computer's, oldest first
	changed    bool          // for a step that is shown already

	accepted, late int
}

func (c *commands) sent(steer room.Steer) {
	c.unanswered = append(c.unanswered[max(0, len(c.unanswered)+1-mostWaiting):], steer)
}

// forget is for a new line, over which the server says again what is upcoming.
func (c *commands) forget() { c.upcoming, c.unanswered, c.changed = room.Upcoming{}, nil, true }

// receive takes in a Steer from the server, and reports whether it can be right.
func (c *commands) receive(kind room.Kind, steer room.Steer, shown *match.Match, confirmed int) bool {
	earliest := steer.Step
	if kind == room.KindAccepted && len(c.unanswered) > 0 {
		asked := c.unanswered[0].Step
		c.unanswered = c.unanswered[1:]
		if c.accepted++; asked == steer.Step {
			earliest = 0 // as it was guessed
		} else {
			c.late, earliest = c.late+1, asked
		}
	}
	c.changed = c.changed || earliest > 0 && earliest <= shown.World.Round.Step
	if steer.Step <= confirmed {
		return true
	}
	if len(c.upcoming) >= mostWaiting { // they pile up while nobody plays the round
		c.upcoming = room.Upcoming{}
	}
	if steer.Slot < len(shown.Setup.Seats) {
		c.upcoming.Add(steer)
	}
	return steer.Slot < len(shown.Setup.Seats)
}

// guess is a step's likely commands. Those of this computer that have missed their step will act in the server's next.
func (c *commands) guess(step, confirmed int) []components.Command {
	guessed := c.upcoming[step]
	for _, steer := range c.unanswered {
		if max(steer.Step, confirmed+1) == step {
			guessed, _ = steer.After(guessed)
		}
	}
	return guessed
}
