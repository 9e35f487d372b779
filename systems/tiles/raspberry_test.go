package tiles_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestALaidRaspberryIsBesideTheSupplyAndIsNotReplaced(t *testing.T) {
	g := lay(t, `> A . . . .`, `. . * . . .`, components.Task{})
	g.Supply.Raspberries, g.Tape = 1, systemstest.Dice{systems.RaspberryTopic: 5}
	g.Hold(1)
	g.Want(`> A * . . *`)
	g.Play(".")
	g.Want(`> > A . . *`)
}

func TestALaidRaspberryStaysOutOfReach(t *testing.T) {
	g := lay(t, `> A . # .`, `. . . . *`, components.Task{})
	g.Play(".")
	g.Want(`. > A # *`)
}
