package systems

import "snake/components"

// reachable is the cells, by Index, that the sources lead to. If that is none, it is the largest open area.
func reachable(w *components.World, sources []components.Position) []bool {
	f := newFlood(w)
	area := f.fill(make([]components.Position, 0, w.Board.Cells()), sources...)
	if len(area) == 0 {
		area = f.largest()
	}
	reached := make([]bool, w.Board.Cells())
	for _, cell := range area {
		reached[w.Board.Index(cell)] = true
	}
	return reached
}

type flood struct {
	board        *components.Board
	closed       []bool // walls, and cells already filled
	ignoresWarps bool   // warps count as floor
}

func newFlood(w *components.World) flood {
	f := flood{board: w.Board, closed: make([]bool, w.Board.Cells())}
	for _, item := range w.Items {
		if item.IsWall() {
			f.closed[w.Board.Index(item.Position())] = true
		}
	}
	return f
}

// fill appends to an empty area all that the sources lead to.
func (f flood) fill(area []components.Position, sources ...components.Position) []components.Position {
	enter := func(cell components.Position) {
		if f.board.Contains(cell) && !f.closed[f.board.Index(cell)] {
			f.closed[f.board.Index(cell)] = true
			area = append(area, cell)
		}
	}
	for _, source := range sources {
		enter(source)
	}
	for i := 0; i < len(area); i++ {
		for _, heading := range components.Directions {
			enter(f.next(area[i], heading))
		}
	}
	return area
}

// next treats an edible warp as floor, since it goes when it is eaten.
func (f flood) next(from components.Position, heading components.Direction) components.Position {
	to := f.board.Neighbour(from, heading)
	if traits := f.board.Traits(to); traits.Has(components.IsWarp) && !traits.Has(components.IsEdible) && !f.ignoresWarps {
		return f.board.Next(from, heading)
	}
	return to
}

func (f flood) largest() []components.Position {
	var largest []components.Position
	for i := range f.closed {
		if cell := f.board.Position(i); !f.board.Traits(cell).Has(components.IsWarp) {
			if area := f.fill(nil, cell); len(area) > len(largest) {
				largest = area
			}
		}
	}
	return largest
}
