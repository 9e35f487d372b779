package systems_test

import (
	"fmt"
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

// A schedule runs a list of systems over a world. This is all that a match does.
func Example() {
	w := components.NewWorld(components.Size{Width: 8, Height: 3}, time.Second/8, 0)
	w.SpawnPlayer(components.Control{}, 0)
	schedule := systems.NewSchedule(systems.Core(systems.StartInCentre))
	schedule.Open(w, nil)

	schedule.Step(w, nil)
	schedule.Step(w, []components.Command{{Player: 0, Direction: components.Up}})
	fmt.Println(systemstest.Draw(w))
	// Output:
	// .....A..
	// ....>^..
	// ........
}

func ExampleOn() {
	doublePoints := systems.On(systems.React, components.Ate, func(_ *components.World, meal components.Event) {
		meal.Snake.Player.Score.Add(meal.Value)
	})

	w := components.NewWorld(components.Size{Width: 8, Height: 3}, time.Second/8, 0)
	player := w.SpawnPlayer(components.Control{}, 0)
	schedule := systems.NewSchedule(systems.Core(systems.StartInCentre, doublePoints))
	schedule.Open(w, func() { w.SpawnRaspberry(components.Position{X: 5, Y: 1}) })

	schedule.Step(w, nil)
	fmt.Println(player.Score.Points, "points")
	// Output: 2 points
}

func ExamplePassThrough() {
	throughItems := systems.PassThrough(func(_ *components.World, _ *components.Snake, thing *components.Thing) bool {
		return thing.Snake == nil
	})

	w := components.NewWorld(components.Size{Width: 8, Height: 1}, time.Second/8, 0)
	w.SpawnPlayer(components.Control{}, 0)
	schedule := systems.NewSchedule(systems.Core(systems.StartInCentre, throughItems))
	schedule.Open(w, func() { w.SpawnItem(components.Position{X: 5}, components.SpriteWall, components.IsSolid) })

	schedule.Step(w, nil)
	schedule.Step(w, nil)
	fmt.Println(systemstest.Draw(w))
	// Output: ....>>A.
}
