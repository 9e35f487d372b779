package systemstest_test

import (
	"fmt"
	"time"

	"snake/components"
	"snake/systems/systemstest"
)

func ExampleDraw() {
	w := components.NewWorld(components.Size{Width: 5, Height: 2}, time.Second, 0)
	w.SpawnSnake(w.SpawnPlayer(components.Control{}, 0), []components.Pose{
		{At: components.Position{X: 1}, Heading: components.Right},
		{At: components.Position{X: 0}, Heading: components.Right},
	}, 0)
	w.SpawnRaspberry(components.Position{X: 3, Y: 1})
	fmt.Println(systemstest.Draw(w))
	// Output:
	// >A...
	// ...*.
}
