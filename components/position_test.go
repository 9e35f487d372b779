package components_test

import (
	"slices"
	"testing"

	"snake/components"
)

func TestHeadings(t *testing.T) {
	equal(t, "clockwise", components.Left.Clockwise(), components.Up)
	equal(t, "anticlockwise", components.Up.Anticlockwise(), components.Left)
	equal(t, "a step up", at(1, 1).Step(components.Up), at(1, 0))
	for _, heading := range components.Directions {
		var read components.Direction
		text, _ := heading.MarshalText()
		equal(t, "error", read.UnmarshalText(text), nil)
		equal(t, "read back", read, heading)
		equal(t, "there and back", at(1, 1).Step(heading).Step(heading.Opposite()), at(1, 1))
	}
	equal(t, "north is refused", new(components.Direction).UnmarshalText([]byte("north")) != nil, true)
}

func TestCellsGoAsTextIsRead(t *testing.T) {
	size := components.Size{Width: 3, Height: 3}
	square := size.Centre().Square()
	for i, cell := range square {
		equal(t, "index", size.Index(cell), i)
	}
	equal(t, "in order", slices.IsSortedFunc(square[:], components.Position.Compare), true)
	equal(t, "past an edge", size.Contains(at(3, 0)) || size.Contains(at(0, 3)) || size.Contains(at(-1, 0)), false)
}
