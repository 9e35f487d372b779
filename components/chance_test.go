package components_test

import (
	"maps"
	"testing"
	"time"

	"snake/components"
	"snake/systems/systemstest"
)

func TestRollsGoOnAlikeWhetherDrawnOrReplayed(t *testing.T) {
	drawn, replayed := newWorld(4, 4), newWorld(4, 4)
	first := drawn.Roll("first", 1000)
	replayed.Tape = systemstest.Dice{"first": 1}
	equal(t, "the tape's answer", replayed.Roll("first", 1000), 1)
	second := drawn.Roll("second", 1000)
	equal(t, "the next roll", replayed.Roll("second", 1000), second)
	equal(t, "the same roll twice", first == second, false)
}

func TestPickCellTakesEachFreeCellThatFitsAndNoOther(t *testing.T) {
	w := newWorld(4, 4)
	w.SpawnRaspberry(at(0, 2))
	picked := map[components.Position]bool{}
	for range 100 {
		cell, _ := w.PickCell("cell", func(p components.Position) bool { return p.Y == 2 })
		picked[cell] = true
	}
	equal(t, "the rest of the row", maps.Equal(picked, map[components.Position]bool{at(1, 2): true, at(2, 2): true, at(3, 2): true}), true)
	_, ok := w.PickCell("cell", func(components.Position) bool { return false })
	equal(t, "found where none fits", ok, false)
}

func TestAnotherSeedRollsOtherwise(t *testing.T) {
	roll := func(seed uint64) int {
		return components.NewWorld(components.Size{Width: 4, Height: 4}, time.Second, seed).Roll("roll", 1<<30)
	}
	equal(t, "the same roll", roll(1) == roll(2), false)
}
