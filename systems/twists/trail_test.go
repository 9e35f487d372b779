package twists_test

import (
	"testing"

	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestTrail(t *testing.T) {
	systemstest.Run(t, with(twists.Trail), []systemstest.Case{
		{Name: "the tail stays", Before: `> A . . . .`, Moves: ". . .", After: `> > > > A .`},
		{Name: "so it cannot be followed", Before: `
			v <
			> A`, Moves: "^", After: `
			. .
			. .`},
	})
}

func TestTrailBuriesNoRaspberryForGood(t *testing.T) {
	rules := append(with(twists.Trail, twists.Keys), systemstest.Loaded(systemstest.Dice{"key": 7, systems.RaspberryTopic: 6}))
	g := systemstest.New(t, `> A . * . . . .`, rules...)
	g.Supply.Raspberries = 1
	g.Wait(3)
	g.Want(`> > > > A . * o`)
}

func TestATrailThatCanBeCrossedBuriesNoLockEither(t *testing.T) {
	rules := append(with(twists.Trail, twists.Keys, twists.Phantom), systemstest.Loaded(systemstest.Dice{"key": 7, systems.RaspberryTopic: 6}))
	g := systemstest.New(t, `> A . * . . . .`, rules...)
	g.Supply.Raspberries = 1
	g.Wait(3)
	g.Want(`> > > > A . * o`)
}
