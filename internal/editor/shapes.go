package editor

import (
	"math"

	"snake/components"
)

// Clamp is the cell of a board that is nearest to a position.
func Clamp(at components.Position, size components.Size) components.Position {
	return components.Position{X: min(max(at.X, 0), size.Width-1), Y: min(max(at.Y, 0), size.Height-1)}
}

func line(from, to components.Position) []components.Position {
	steps := max(1, abs(to.X-from.X), abs(to.Y-from.Y))
	along := func(a, b, step int) int { return a + int(math.Round(float64((b-a)*step)/float64(steps))) }
	cells := make([]components.Position, steps+1)
	for step := range cells {
		cells[step] = components.Position{X: along(from.X, to.X, step), Y: along(from.Y, to.Y, step)}
	}
	return cells
}

func outline(from, to components.Position) (cells []components.Position) {
	for _, corner := range []components.Position{{X: from.X, Y: to.Y}, {X: to.X, Y: from.Y}} {
		cells = append(append(cells, line(from, corner)...), line(corner, to)...)
	}
	return cells
}

func block(from, to components.Position) (cells []components.Position) {
	for y := min(from.Y, to.Y); y <= max(from.Y, to.Y); y++ {
		for x := min(from.X, to.X); x <= max(from.X, to.X); x++ {
			cells = append(cells, components.Position{X: x, Y: y})
		}
	}
	return cells
}

func abs(n int) int { return max(n, -n) }
