package components_test

import (
	"fmt"
	"time"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

func ExampleThingsWith() {
	type fuse struct{ steps int }
	var ( // at package level in a twist
		fuseType = components.NewType[fuse]()
		litMines = components.ThingsWith(fuseType)
	)

	w := components.NewWorld(components.Size{Width: 8, Height: 8}, time.Second, 0)
	for x := range 3 {
		mine := w.SpawnItem(components.Position{X: x}, components.SpriteMine, components.IsSolid)
		components.Attach(w, mine.Entity, fuseType, fuse{steps: 1 + x%2})
	}

	for mine, fuse := range litMines.In(w) {
		if fuse.steps--; fuse.steps == 0 {
			fmt.Println("bang at", mine.Position())
			w.RemoveItem(mine)
		}
	}
	fmt.Println(litMines.Count(w), "left")
	// Output:
	// bang at {0 0}
	// bang at {2 0}
	// 1 left
}

func ExampleNewQuery() {
	frozenTag := components.NewTag("Frozen")
	thawed := components.NewQuery[components.Thing](filter.And(
		filter.Contains(components.RaspberryTag),
		filter.Not(filter.Contains(frozenTag)),
	))

	w := components.NewWorld(components.Size{Width: 8, Height: 8}, time.Second, 0)
	first := w.SpawnRaspberry(components.Position{X: 1, Y: 1})
	w.SpawnRaspberry(components.Position{X: 2, Y: 2})
	components.AttachTag(w, first.Entity, frozenTag)
	fmt.Println(thawed.First(w).Position())

	components.Detach(w, first.Entity, frozenTag)
	fmt.Println(thawed.First(w).Position())
	// Output:
	// {2 2}
	// {1 1}
}

// A component names another entity by its donburi.Entity.
func ExampleWorld_Thing() {
	type lock struct{ key donburi.Entity }
	lockType := components.NewType[lock]()

	w := components.NewWorld(components.Size{Width: 8, Height: 8}, time.Second, 0)
	key := w.SpawnItem(components.Position{X: 1}, components.SpriteKey, 0)
	door := w.SpawnItem(components.Position{X: 5}, components.SpriteBlock, components.IsSolid)
	locked := components.Attach(w, door.Entity, lockType, lock{key.Entity})

	fmt.Println("the key is at", w.Thing(locked.key).Position())
	w.RemoveItem(key)
	fmt.Println("it is gone:", w.Thing(locked.key) == nil)
	// Output:
	// the key is at {1 0}
	// it is gone: true
}

func ExampleWorld_Snapshot() {
	w := components.NewWorld(components.Size{Width: 8, Height: 8}, time.Second, 0)
	raspberry := w.SpawnRaspberry(components.Position{X: 3, Y: 3})
	saved := w.Snapshot()

	w.RemoveItem(raspberry)
	fmt.Println(len(w.Raspberries), w.Snapshot().Hash() == saved.Hash())

	w.Restore(saved)
	fmt.Println(len(w.Raspberries), w.Snapshot().Hash() == saved.Hash())
	// Output:
	// 0 false
	// 1 true
}
