package twists

import (
	"iter"

	"snake/components"
)

// Area is a rectangle of cells. The right column and the bottom row are outside it.
type Area struct{ Left, Top, Right, Bottom int }

func areaAt(corner components.Position, size components.Size) Area {
	return Area{corner.X, corner.Y, corner.X + size.Width, corner.Y + size.Height}
}

func (a Area) shorterSide() int { return min(a.Right-a.Left, a.Bottom-a.Top) }

// grown has one more cell on every side.
func (a Area) grown() Area { return Area{a.Left - 1, a.Top - 1, a.Right + 1, a.Bottom + 1} }

func (a Area) contains(at components.Position) bool { return a.movesFrom(at) == 0 }

// movesFrom is the distance from a cell to the nearest one of the area.
func (a Area) movesFrom(at components.Position) int {
	return max(0, a.Left-at.X, at.X-a.Right+1) + max(0, a.Top-at.Y, at.Y-a.Bottom+1)
}

func (a Area) isCorner(at components.Position) bool {
	return (at.X == a.Left || at.X == a.Right-1) && (at.Y == a.Top || at.Y == a.Bottom-1)
}

// split cuts off the row or column on one side.
func (a Area) split(side components.Direction) (edge, rest Area) {
	edge, rest = a, a
	switch side {
	case components.Up:
		edge.Bottom, rest.Top = a.Top+1, a.Top+1
	case components.Right:
		edge.Left, rest.Right = a.Right-1, a.Right-1
	case components.Down:
		edge.Top, rest.Bottom = a.Bottom-1, a.Bottom-1
	case components.Left:
		edge.Right, rest.Left = a.Left+1, a.Left+1
	}
	return edge, rest
}

func (a Area) cells() iter.Seq[components.Position] {
	return func(yield func(components.Position) bool) {
		for y := a.Top; y < a.Bottom; y++ {
			for x := a.Left; x < a.Right; x++ {
				if !yield(components.Position{X: x, Y: y}) {
					return
				}
			}
		}
	}
}
