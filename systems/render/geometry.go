package render

import (
	"image"
	"math"

	"snake/components"
)

const (
	// tinyCell is the size in pixels below which things are plain squares, and
	// cells need not all be the same whole number of pixels.
	tinyCell = 4
	// borderShare is the border's width in cells.
	borderShare = 0.3
	minBorder   = 2
)

// Geometry is where a board lies on the screen.
type Geometry struct {
	Size  components.Size
	Cell  float64         // the side of a cell in pixels; whole unless it is tiny
	Board image.Rectangle // the cells
	Outer image.Rectangle // the cells and the border round them
}

// Fit centres a board in an area, as large as it can be with its border.
func Fit(area image.Rectangle, size components.Size) Geometry {
	columns, rows := float64(size.Width), float64(size.Height)
	width, height := float64(area.Dx()), float64(area.Dy())
	// The border is sized by the area too, or a small board would get a huge one.
	border := max(minBorder, int(min(borderShare*width/columns, borderShare*height/rows, min(width, height)/60)))
	cell := max(0, min((width-float64(2*border))/columns, (height-float64(2*border))/rows))
	if cell >= tinyCell {
		cell = math.Floor(cell)
	}
	g := Geometry{Size: size, Cell: cell}
	extent := image.Pt(g.edge(size.Width), g.edge(size.Height))
	g.Board = image.Rectangle{Max: extent}.Add(area.Min.Add(area.Size().Sub(extent).Div(2)))
	g.Outer = g.Board.Inset(-border)
	return g
}

func (g Geometry) moved(by image.Point) Geometry {
	g.Board, g.Outer = g.Board.Add(by), g.Outer.Add(by)
	return g
}

// inCells turns a point on the screen into one on the board.
func (g Geometry) inCells(pixel image.Point) vec {
	pixel = pixel.Sub(g.Board.Min)
	return vec{float32(pixel.X), float32(pixel.Y)}.times(float32(1 / g.Cell))
}

// edge is the first pixel whose middle lies in a row or column.
func (g Geometry) edge(cell int) int { return int(math.Ceil(float64(cell)*g.Cell - 0.5)) }

// Rect is the pixels of a cell.
func (g Geometry) Rect(p components.Position) image.Rectangle {
	return image.Rect(g.edge(p.X), g.edge(p.Y), g.edge(p.X+1), g.edge(p.Y+1)).Add(g.Board.Min)
}

// Centre is the middle pixel of a cell.
func (g Geometry) Centre(p components.Position) image.Point {
	return middleOf(g.Rect(p))
}

// CellAt is the cell under a pixel, and whether that cell is on the board.
func (g Geometry) CellAt(pixel image.Point) (components.Position, bool) {
	if g.Board.Empty() {
		return components.Position{}, false
	}
	cell := func(offset int) int {
		near := int(math.Floor((float64(offset) + 0.5) / g.Cell))
		// Where a pixel's middle is on an edge, rounding may go the other way than in Rect.
		switch {
		case g.edge(near) > offset:
			return near - 1
		case g.edge(near+1) <= offset:
			return near + 1
		}
		return near
	}
	offset := pixel.Sub(g.Board.Min)
	return components.Position{X: cell(offset.X), Y: cell(offset.Y)}, pixel.In(g.Board)
}
