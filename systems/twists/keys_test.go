package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestKeys(t *testing.T) {
	keyAt := func(cell int) []systems.System {
		return append(with(twists.Keys), systemstest.Loaded(systemstest.Dice{"key": cell}))
	}
	systemstest.Run(t, keyAt(2), []systemstest.Case{
		{Name: "the key comes with the raspberry", Before: `> A . . * .`, After: `> A o . * .`},
		{Name: "the key is no meal", Before: `> A . . * .`, Moves: ".", After: `. > A . * .`},
		{Name: "the key opens it", Before: `> A . . * .`, Moves: ". . .", After: `. . > > A .`},
	})
	systemstest.Run(t, keyAt(6), []systemstest.Case{
		{Name: "without it a snake passes over", Before: `> A * . . . .`, Moves: ". . .", After: `. . * > A . o`},
	})
}

func TestKeysOpenTheirOwnRaspberry(t *testing.T) {
	g := systemstest.New(t, "> A . . . . \n * . . . . *", with(twists.Keys)...)
	first, second := g.Raspberries[0], g.Raspberries[1]
	g.RemoveItem(shown(g, components.SpriteKey)[0])
	g.Hold(1)
	equal(t, "the first is edible", first.Is(components.IsEdible), true)
	equal(t, "the second is locked", second.Look.Badges, components.Locked)

	g.RemoveItem(second)
	g.Hold(1)
	equal(t, "keys left without a raspberry", len(shown(g, components.SpriteKey)), 0)
}

func TestKeysWaitForABodyToLeaveTheRaspberry(t *testing.T) {
	g := systemstest.New(t, `> A * . . .`, append(with(twists.Keys), systemstest.Loaded(systemstest.Dice{"key": 3}))...)
	g.Play(". .")
	equal(t, "edible under the tail", g.Raspberries[0].Is(components.IsEdible), false)
	g.Play(".")
	equal(t, "edible once it is clear", g.Raspberries[0].Is(components.IsEdible), true)
}

func TestKeysLeaveTheLastCellUnlocked(t *testing.T) {
	g := systemstest.New(t, `> A *`, with(twists.Keys)...)
	g.Step()
	equal(t, "outcome", g.Round.Outcome, components.Won)
}

func TestARaspberryComesOutFromUnderABodyThatStays(t *testing.T) {
	g := systemstest.New(t, `> A * . . .`, append(with(twists.Keys), systemstest.Loaded(systemstest.Dice{"key": 3, "uncovered raspberry": 5}))...)
	g.Wait(2)
	g.Hold(22)
	g.Want(`. . > A . .`)
	g.Hold(1)
	g.Want(`. . > A . *`)
	equal(t, "unlocked", g.Count(components.Unlocked), 1)
}
