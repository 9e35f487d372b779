package replay

import (
	"slices"

	"snake/components"
)

const (
	firstSpacing    = 256 // steps between checkpoints, until there are too many
	maxCheckpoints  = 1024
	checkpointBytes = 16 << 20
)

// checkpoints are the places from which a seek can start. They are taken as a
// replay is first played, so they have been verified, and are never stored.
type checkpoints struct {
	list    []checkpoint // by step
	spacing int
	bytes   int
}

type checkpoint struct {
	step  int
	world *components.Snapshot
	rest  tracks // what was still to be played
}

// takeIfDue takes a checkpoint if one is due. When they grow too many, every second one goes.
func (c *checkpoints) takeIfDue(w *components.World, rest tracks) {
	step := w.Round.Step
	if step%c.spacing != 0 || len(c.list) > 0 && step <= c.list[len(c.list)-1].step {
		return
	}
	snapshot := w.Snapshot()
	c.list, c.bytes = append(c.list, checkpoint{step, snapshot, rest.snapshot()}), c.bytes+snapshot.Bytes()
	if len(c.list) > maxCheckpoints || c.bytes > checkpointBytes {
		c.spacing *= 2
		c.list = slices.DeleteFunc(c.list, func(old checkpoint) bool {
			goes := old.step%c.spacing != 0
			if goes {
				c.bytes -= old.world.Bytes()
			}
			return goes
		})
	}
}

// before is the last checkpoint short of a step, so that the step itself is played and has its events.
func (c *checkpoints) before(step int) (checkpoint, bool) {
	i, _ := slices.BinarySearchFunc(c.list, step, func(c checkpoint, step int) int { return c.step - step })
	if i == 0 {
		return checkpoint{}, false
	}
	return c.list[i-1], true
}
