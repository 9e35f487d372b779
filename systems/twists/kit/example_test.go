package kit_test

import (
	"fmt"
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

func ExamplePerish() {
	w := components.NewWorld(components.Size{Width: 8, Height: 8}, time.Second/8, 0)
	schedule := systems.NewSchedule([]systems.System{kit.Perishing})
	stone := w.SpawnItem(components.Position{X: 2, Y: 2}, components.SpriteStone, components.IsSolid)
	kit.Perish(w, stone, 20, components.Cracked)

	for w.Exists(stone) {
		schedule.Step(w, nil)
	}
	fmt.Println("gone in step", w.Round.Step)
	// Output: gone in step 20
}
