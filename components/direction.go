package components

import (
	"fmt"
	"slices"
)

// Direction is a heading. On a segment it is the heading with which the head
// entered that cell.
type Direction uint8

// The headings, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

// DirectionType is the Direction component.
var DirectionType = NewType[Direction]()

// Directions lists every heading.
var Directions = [4]Direction{Up, Right, Down, Left}

var directionNames = [...]string{"up", "right", "down", "left", NoTurn: "no turn"}

// Opposite is the heading straight back.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }

// Clockwise is the heading after a turn to the right.
func (d Direction) Clockwise() Direction { return (d + 1) % 4 }

// Anticlockwise is the heading after a turn to the left.
func (d Direction) Anticlockwise() Direction { return (d + 3) % 4 }

func (d Direction) String() string { return directionNames[d] }

// MarshalText writes the heading's name.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a heading's name.
func (d *Direction) UnmarshalText(name []byte) error {
	i := slices.Index(directionNames[:NoTurn], string(name))
	if i < 0 {
		return fmt.Errorf("%q is not up, down, left or right", name)
	}
	*d = Direction(i)
	return nil
}
