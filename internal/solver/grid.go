package solver

// cell numbers the board's cells in reading order.
type cell int32

const nowhere cell = -1

// A room is a group of cells that a tour enters and leaves as one. Each cell
// lies in two: a 2x2 block, and a crossing, the 2x2 square where four blocks
// meet. The cells along the border share a single crossing, the rim.
type room int32

// grid is the geometry of an open board with even sides.
type grid struct {
	width, height int
	places        []place
}

type place struct {
	x, y            int16
	block, crossing room
}

func newGrid(width, height int) *grid {
	g := &grid{width: width, height: height, places: make([]place, width*height)}
	for c := range g.places {
		g.places[c] = g.placeAt(c%width, c/width)
	}
	return g
}

func (g *grid) placeAt(x, y int) place {
	block := func(x, y int) room { return room(y/2*(g.width/2) + x/2) }
	p := place{x: int16(x), y: int16(y), block: block(x, y), crossing: g.rim()}
	if x > 0 && y > 0 && x < g.width-1 && y < g.height-1 {
		p.crossing = room(len(g.places)/4) + block(x-1, y-1)
	}
	return p
}

// rim is the last room.
func (g *grid) rim() room { return room(len(g.places) / 2) }

func (g *grid) beside(c cell, dx, dy int) cell {
	return g.cellAt(Point{int(g.places[c].x) + dx, int(g.places[c].y) + dy})
}

func (g *grid) cellAt(p Point) cell {
	if p.X < 0 || p.Y < 0 || p.X >= g.width || p.Y >= g.height {
		return nowhere
	}
	return cell(p.Y*g.width + p.X)
}

func (g *grid) pointAt(c cell) Point {
	return Point{int(g.places[c].x), int(g.places[c].y)}
}

// distance is the number of steps between two cells on an empty board.
func (g *grid) distance(a, b cell) int {
	dx, dy := g.places[a].x-g.places[b].x, g.places[a].y-g.places[b].y
	return int(max(dx, -dx) + max(dy, -dy))
}
