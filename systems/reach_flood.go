package systems

import "snake/components"

// reachable is the cells, by Index, that the sources lead to. If that is none, it is the largest open area.
func reachable(w *components.World, sources []components.Position) []bool {
	f := newFlood(w)
	area := f.fill(sources...)
	if len(area) == 0 {
		area = f.largest()
	}
	reached := make([]bool, w.Board.Cells())
	for _, run := range area {
		for i := run.from; i < run.to; i++ {
			reached[i] = true
		}
	}
	return reached
}

// flood fills a row's open cells at a time, as a board may have a quarter of a million.
type flood struct {
	board  *components.Board
	closed []bool // walls, and cells already filled
	warps  []bool // those that send a head elsewhere. An edible one goes when it is eaten, so it is floor
}

// span is some cells side by side, from one Index up to another.
type span struct{ from, to int }

func newFlood(w *components.World) flood {
	f := flood{board: w.Board, closed: make([]bool, w.Board.Cells()), warps: make([]bool, w.Board.Cells())}
	for _, item := range w.Items {
		if item.IsWall() {
			f.closed[w.Board.Index(item.Position())] = true
		}
		if item.Is(components.IsWarp) && !w.Board.Traits(item.Position()).Has(components.IsEdible) {
			f.warps[w.Board.Index(item.Position())] = true
		}
	}
	return f
}

// fill gives all that the sources lead to.
func (f flood) fill(sources ...components.Position) (area []span) {
	for _, source := range sources {
		area = f.enter(area, source)
	}
	for i := 0; i < len(area); i++ {
		run := area[i]
		first := f.board.Position(run.from)
		area = f.leave(area, first, components.Left)
		area = f.leave(area, f.board.Position(run.to-1), components.Right)
		for _, heading := range [...]components.Direction{components.Up, components.Down} {
			beside := f.board.Neighbour(first, heading)
			if !f.board.Contains(beside) {
				continue
			}
			start := f.board.Index(beside)
			for x := range run.to - run.from {
				if !f.closed[start+x] || f.warps[start+x] {
					area = f.leave(area, components.Position{X: first.X + x, Y: first.Y}, heading)
				}
			}
		}
	}
	return area
}

// leave enters the cell that a move ends on.
func (f flood) leave(area []span, from components.Position, heading components.Direction) []span {
	to := f.board.Neighbour(from, heading)
	if f.board.Contains(to) && f.warps[f.board.Index(to)] {
		to = f.board.Next(from, heading)
	}
	return f.enter(area, to)
}

// enter fills a cell and the floor to its left and right, and adds them to an area.
func (f flood) enter(area []span, cell components.Position) []span {
	i := f.board.Index(cell)
	if !f.board.Contains(cell) || f.closed[i] {
		return area
	}
	run, rowStart := span{i, i + 1}, i-cell.X
	if f.closed[i] = true; f.warps[i] { // a head may stand on one, which its neighbours still lead through
		return append(area, run)
	}
	for ; run.from > rowStart && f.isFloor(run.from-1); run.from-- {
		f.closed[run.from-1] = true
	}
	for rowEnd := rowStart + f.board.Width; run.to < rowEnd && f.isFloor(run.to); run.to++ {
		f.closed[run.to] = true
	}
	return append(area, run)
}

func (f flood) isFloor(i int) bool { return !f.closed[i] && !f.warps[i] }

func (f flood) largest() (largest []span) {
	most := 0
	for i := range f.closed {
		if f.closed[i] || f.board.TraitsAt(i).Has(components.IsWarp) {
			continue
		}
		area, cells := f.fill(f.board.Position(i)), 0
		for _, run := range area {
			cells += run.to - run.from
		}
		if cells > most {
			largest, most = area, cells
		}
	}
	return largest
}
