package bot

import "snake/components"

// earlyMoves are the commands that a Group has worked out so far for the coming step.
type earlyMoves struct {
	asked    question
	seats    int // how many have had their turn, from the first
	commands []components.Command
}

// turnTo drops the moves if they were for another step.
func (e *earlyMoves) turnTo(w *components.World) {
	if now := (question{w, w.Round.Step}); e.asked != now {
		*e = earlyMoves{asked: now, commands: e.commands[:0]}
	}
}

// Prepare works out the moves of a share of the seats, from 0 to 1, so that Commands has less to do.
// The moves are the same either way. It never blocks: it stops at a seat whose answer is still to come.
func (c *Group) Prepare(w *components.World, share float64) {
	due := int(min(share, 1) * float64(len(c.strategies)))
	for c.early.turnTo(w); c.early.seats < due && !w.Round.Over() && !c.awaits(w, c.early.seats); {
		c.decideNext(w)
	}
}

func (c *Group) awaits(w *components.World, slot int) bool {
	switch seat := c.strategies[slot].(type) {
	case *remote:
		return true // it may answer until the last moment
	case *lookahead:
		return w.Players[slot].Snake != nil && !seat.think(w, w.Players[slot].Snake, &c.pace)
	}
	return false
}

func (c *Group) decideNext(w *components.World) {
	if strategy, snake := c.strategies[c.early.seats], w.Players[c.early.seats].Snake; strategy != nil && snake != nil {
		c.early.commands = append(c.early.commands, command(w, strategy, snake))
	}
	c.early.seats++
}
