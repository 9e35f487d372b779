package client

import (
	"context"
	"time"

	"snake/internal/room"
)

// frameTime is how often a client with no window looks at its round, as a display would.
const frameTime = time.Second / 60

// PlayRound has a Pilot get ready and play the next round in which it has a seat. It returns that round, as far as it
// got, or nil if there was none. The error is nil if the round was ended by its rules or by the room's owner.
func (c *Client) PlayRound(ctx context.Context, pilot *Pilot, watcher Watcher) (*Round, error) {
	ticker := time.NewTicker(frameTime)
	defer ticker.Stop()
	before := c.Round
	var round *Round
	var askedAt time.Time
	for c.Poll(); c.Ended == ""; c.Poll() {
		if c.Round != before && c.Round != round && len(c.Round.Slots) > 0 {
			if stopsOver(round) {
				return round, nil
			}
			round = c.Round // an endless one may have begun again
		}
		if round != nil {
			if round.Update(watcher); round.Done() && !round.Failed() && !c.Roster.Playing {
				return round, nil
			}
			pilot.Steer(round)
		} else if me := c.Roster.Member(c.Me); me.ID != 0 && len(me.People) == 0 {
			return nil, room.RoomIsFull
		} else if me.ID != 0 && !me.Ready && !c.Roster.Playing && time.Since(askedAt) > time.Second {
			c.Ask(room.Order{Ready: new(true)})
			askedAt = time.Now()
		}
		if refusals := c.Refusals(); len(refusals) > 0 {
			return round, refusals[0]
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			c.leave(room.Left)
		}
	}
	if stopsOver(round) {
		return round, nil
	}
	return round, c.Ended
}

// stopsOver stops a round, unless it is nil, and reports whether its rules had ended it.
func stopsOver(round *Round) bool {
	if round == nil {
		return false
	}
	round.Stop()
	return !round.Failed() && round.Recorder().Match.Over()
}
