package modes_test

import (
	"fmt"

	"snake/systems/modes"
)

func ExampleByID() {
	zen, _ := modes.ByID("Zen")
	fmt.Println(zen.Board, zen.Twists)
	// Output: 20x15 [peaceful wrap]
}
