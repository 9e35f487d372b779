package components_test

import (
	"slices"
	"testing"

	"snake/components"
)

func TestWhatIsRemovedKeepsItsComponentsUntilTheSweep(t *testing.T) {
	w, marker := newWorld(4, 4), components.NewType[int]()
	raspberry := w.SpawnRaspberry(at(1, 1))
	w.RemoveItem(raspberry)
	components.Attach(w, raspberry.Entity, marker, 7)
	equal(t, "on the board", w.Exists(raspberry) || !w.Board.Free(at(1, 1)), false)
	equal(t, "its component", *components.Get(w, raspberry.Entity, marker), 7)
	w.Sweep()
	equal(t, "its component after the sweep", components.Get(w, raspberry.Entity, marker), nil)
}

func TestFoodStaysOldestFirstWhicheverGoes(t *testing.T) {
	for gone := range 7 {
		w := newWorld(8, 4)
		for x := range 7 {
			w.SpawnRaspberry(at(x, 0))
		}
		want := slices.Delete(slices.Clone(w.Food), gone, gone+1)
		w.RemoveItem(w.Food[gone])
		equal(t, "food in order", slices.Equal(w.Food, want) && slices.Equal(w.Raspberries, want), true)
	}
}

func TestHistoryTellsOfBirthAndTheLastMove(t *testing.T) {
	w := newWorld(4, 4)
	w.Round.Step = 3
	item := w.SpawnItem(at(1, 1), components.SpriteKey, 0)
	w.Round.Step = 8
	w.MoveItem(item, at(2, 1))
	equal(t, "history", *item.History, components.History{Born: 3, MovedAt: 8, From: at(1, 1)})
	equal(t, "age", w.Age(item), 5)
}

func TestAloneMeansNothingElseOnTheCell(t *testing.T) {
	w := newWorld(4, 4)
	first := w.SpawnRaspberry(at(1, 1))
	equal(t, "one", w.Alone(first), true)
	second := w.SpawnRaspberry(at(1, 1))
	equal(t, "two", w.Alone(first) || w.Alone(second), false)
	equal(t, "off the board", w.Alone(w.SpawnItem(at(4, 3), components.SpriteKey, 0)), false)
}

func TestFoodIsHarmfulIfItCostsLengthOrPoints(t *testing.T) {
	for edible, want := range map[components.Edible]bool{{}: false, {Growth: -1, Points: 1}: true, {Growth: 1, Points: -1}: true} {
		equal(t, "harmful", edible.Harmful(), want)
	}
}

func TestANewRaspberryIsAnnounced(t *testing.T) {
	w := newWorld(4, 4)
	raspberry := w.SpawnRaspberry(at(1, 1))
	equal(t, "events", slices.Equal(w.Events, []components.Event{{Kind: components.Placed, At: at(1, 1), Thing: raspberry}}), true)
}
