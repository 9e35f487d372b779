package systemstest

import (
	"snake/components"
	"snake/systems"
)

// Dice is a tape that answers some topics as told, and leaves the rest to
// chance. The answer to a choice of cell is that cell's number, from 0 as text is read.
type Dice map[components.Topic]int

// Decide makes Dice a components.Tape.
func (d Dice) Decide(topic components.Topic, _ int, draw func() int) int {
	if answer, told := d[topic]; told {
		return answer
	}
	return draw()
}

// Loaded is a system that makes dice the world's Tape before anything is placed. To do so later, set the Game's Tape.
func Loaded(dice Dice) systems.System {
	return systems.System{Phase: systems.Setup, Run: func(w *components.World) { w.Tape = dice }}
}
