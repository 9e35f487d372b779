package components_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/yohamta/donburi"

	"snake/components"
)

// leash names entities in each way that a component may.
type leash struct {
	entity, gone donburi.Entity
	thing        *components.Thing
	snake        *components.Snake
	player       *components.Player
	knots        []int
}

var leashType = components.NewType[leash]()

func busyWorld() *components.World {
	w := newWorld(6, 4)
	snake, gone := lay(w, at(2, 1), at(1, 1), at(0, 1)), w.SpawnRaspberry(at(5, 3))
	items := row(w)
	under := w.SpawnRaspberry(at(1, 1))
	w.RemoveItem(gone)
	components.AttachTag(w, items[2].Entity, redTag)
	*components.Singleton(w, leashType) = leash{under.Entity, gone.Entity, items[1], snake, snake.Player, []int{1, 2}}
	w.Sweep()
	return w
}

func TestARestoredWorldHasTheSameEntitiesAndReferences(t *testing.T) {
	saved := busyWorld().Snapshot()
	changed := busyWorld()
	changed.RemoveSnake(changed.Snakes[0])
	changed.RemoveItem(changed.Items[1])
	changed.MoveItem(changed.Items[0], at(4, 3))
	components.Detach(changed, changed.Items[1].Entity, redTag)
	components.AttachTag(changed, changed.Items[3].Entity, redTag)
	changed.SpawnRaspberry(at(3, 2))
	changed.Board.SetReach(make([]bool, changed.Board.Cells()))
	changed.Sweep()
	other := newWorld(6, 4)
	row(other)

	for name, w := range map[string]*components.World{"empty": newWorld(6, 4), "changed": changed, "other": other} {
		counts(w, countedPale) // so that it has a cache to keep right
		w.Restore(saved)
		equal(t, name+": faults", w.Verify(), nil)
		equal(t, name+": hash", w.Snapshot().Hash(), saved.Hash())
		equal(t, name+": a query", counts(w, countedPale), "[0 1 3 4 5]")
		equal(t, name+": free cells", w.Board.FreeCount(), 24-6-3)
		snake, l := w.Snakes[0], components.Singleton(w, leashType)
		equal(t, name+": links", snake.Player == w.Players[0] && snake.Player.Snake == snake && snake.Tail().Snake == snake, true)
		equal(t, name+": a cell", slices.Equal(slices.Collect(w.Board.Things(at(1, 1))), []*components.Thing{w.Raspberries[0], snake.Body.Segment(0)}), true)
		equal(t, name+": entities", w.Thing(l.entity) == w.Raspberries[0] && l.gone == donburi.Null, true)
		equal(t, name+": views", l.thing == w.Items[1] && l.snake == snake && l.player == snake.Player, true)
	}
}

func TestASnapshotSharesNothingWithItsWorld(t *testing.T) {
	w := busyWorld()
	player, saved := w.Players[0], w.Snapshot()
	for range 2 {
		components.Singleton(w, leashType).knots[0] = 9
		w.Restore(saved)
		equal(t, "the knot", components.Singleton(w, leashType).knots[0], 1)
	}
	equal(t, "the player's view", w.Players[0], player)
}

func TestTheHashCoversTheWholeState(t *testing.T) {
	hashes := map[uint64]string{busyWorld().Snapshot().Hash(): "nothing"}
	for name, change := range map[string]func(w *components.World){
		"a twist's component": func(w *components.World) { components.Singleton(w, leashType).knots[1]++ },
		"a reference":         func(w *components.World) { components.Singleton(w, leashType).entity = w.Items[0].Entity },
		"a tag":               func(w *components.World) { components.AttachTag(w, w.Items[0].Entity, redTag) },
		"lives":               func(w *components.World) { w.Players[0].Life.Left++ },
		"a queued turn":       func(w *components.World) { w.Players[0].Control.Queued++ },
		"a look":              func(w *components.World) { w.Items[0].Look.Number++ },
		"the dice":            func(w *components.World) { w.Roll("any", 2) },
		"reach":               func(w *components.World) { w.Board.SetReach(make([]bool, 1)) },
	} {
		w := busyWorld()
		change(w)
		if same, taken := hashes[w.Snapshot().Hash()]; taken {
			t.Errorf("changing %s gives the same hash as changing %s", name, same)
		}
		hashes[w.Snapshot().Hash()] = name
	}
}

func TestSegmentsComeBackWhetherOrNotTheyArePlain(t *testing.T) {
	for name, change := range map[string]func(w *components.World, tail *components.Thing){
		"a colour":  func(_ *components.World, tail *components.Thing) { *tail.Color = 255 },
		"a look":    func(_ *components.World, tail *components.Thing) { tail.Look.Number = 3 },
		"a history": func(_ *components.World, tail *components.Thing) { tail.History.MovedAt = 3 },
		"a birth":   func(_ *components.World, tail *components.Thing) { tail.History.Born = -1 },
		"a tag":     func(w *components.World, tail *components.Thing) { components.AttachTag(w, tail.Entity, redTag) },
		"off board": func(w *components.World, tail *components.Thing) { w.Place(tail, at(-1, 1), tail.Traits()) },
	} {
		w := busyWorld()
		tail, plain := w.Snakes[0].Tail(), w.Snapshot()
		state := func() string { return fmt.Sprint(tail.Pose(), *tail.Color, *tail.Look, *tail.History) }
		before := state()
		change(w, tail)
		after, changed := state(), w.Snapshot()
		w.Restore(plain)
		equal(t, name+": undone", state(), before)
		w.Restore(changed)
		equal(t, name+": redone", state(), after)
		equal(t, name+": in the hash", plain.Hash() != changed.Hash(), true)
	}
}
