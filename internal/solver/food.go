package solver

// food is the set of cells on which the snake grows.
type food struct {
	on    []bool
	cells []cell
}

func (f *food) set(g *grid, points []Point) {
	for _, c := range f.cells {
		f.on[c] = false
	}
	f.cells = f.cells[:0]
	for _, p := range points {
		c := g.cellAt(p)
		f.on[c] = true
		f.cells = append(f.cells, c)
	}
}

// nearest is the food closest to a cell on an empty board. There must be some.
func (f *food) nearest(g *grid, from cell) cell {
	best := f.cells[0]
	for _, c := range f.cells[1:] {
		if g.distance(from, c) < g.distance(from, best) {
			best = c
		}
	}
	return best
}

func (f *food) at(c cell) bool { return c != nowhere && f.on[c] }
