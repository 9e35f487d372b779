package render

import (
	"image"
	"iter"

	"snake/components"
)

// sightMargin is how many cells outside the view a thing may be, and still reach into it.
const sightMargin = 3

// sight is what the stage may have to draw. Under a camera it is found cell by
// cell, so that the rest of the board costs nothing.
type sight struct {
	cells   image.Rectangle // of the board, in view
	partial bool            // they are not all of it

	// If it is partial, these are the things in and just round those cells.
	items, raspberries []*components.Thing
	snakes             map[*components.Snake]bool
}

// survey finds what is in view, and returns the number of snakes' segments there.
func (s *stage) survey() (segments int) {
	first, _ := s.CellAt(s.area.Min)
	last, _ := s.CellAt(s.area.Max.Sub(image.Pt(1, 1)))
	in, all := &s.sight, image.Rect(0, 0, s.Size.Width, s.Size.Height)
	in.forget()
	in.cells = image.Rect(first.X, first.Y, last.X+1, last.Y+1).Intersect(all)
	if in.partial = in.cells != all; !in.partial {
		for snake := range drawnSnakes.In(s.World) {
			segments += snake.Body.Len()
		}
		return segments
	}
	if in.snakes == nil {
		in.snakes = map[*components.Snake]bool{}
	}
	var previous *components.Snake
	for thing := range thingsIn(s.World.Board, in.cells.Inset(-sightMargin)) {
		switch {
		case thing.Snake == nil:
			if in.items = append(in.items, thing); thing.IsRaspberry() {
				in.raspberries = append(in.raspberries, thing)
			}
			continue
		case thing.Snake != previous:
			previous, in.snakes[thing.Snake] = thing.Snake, true
		}
		segments++
	}
	return segments
}

// forget lets go of the things, or the stage would keep their world alive.
func (in *sight) forget() {
	clear(in.items)
	clear(in.raspberries)
	clear(in.snakes)
	in.items, in.raspberries = in.items[:0], in.raspberries[:0]
}

// thingsIn runs once over the things in a rectangle of cells, which goes on across joined edges.
func thingsIn(board *components.Board, cells image.Rectangle) iter.Seq[*components.Thing] {
	return func(yield func(*components.Thing) bool) {
		if !board.EdgesJoined() {
			cells = cells.Intersect(image.Rect(0, 0, board.Width, board.Height))
		}
		left, top := (cells.Min.X%board.Width+board.Width)%board.Width, (cells.Min.Y%board.Height+board.Height)%board.Height
		for row := range min(cells.Dy(), board.Height) {
			at := components.Position{X: left, Y: (top + row) % board.Height}
			for range min(cells.Dx(), board.Width) {
				for thing := range board.Things(at) {
					if !yield(thing) {
						return
					}
				}
				if at.X++; at.X == board.Width {
					at.X = 0
				}
			}
		}
	}
}

// boardInSight is the pixels of the cells that are in view, whole or in part.
func (s *stage) boardInSight() image.Rectangle {
	in := s.sight.cells
	return image.Rect(s.edge(in.Min.X), s.edge(in.Min.Y), s.edge(in.Max.X), s.edge(in.Max.Y)).Add(s.Board.Min)
}

func (s *stage) itemsInSight() []*components.Thing {
	if s.sight.partial {
		return s.sight.items
	}
	return s.World.Items
}

func (s *stage) raspberriesInSight() []*components.Thing {
	if s.sight.partial {
		return s.sight.raspberries
	}
	return s.World.Raspberries
}

// near reports whether what is on a cell may reach into the view.
func (in *sight) near(at components.Position) bool {
	return !in.partial || image.Pt(at.X, at.Y).In(in.cells.Inset(-sightMargin))
}

// shows reports whether any of a snake may be seen. Its tail may still be sliding into a warp.
func (in *sight) shows(snake *components.Snake) bool {
	return in.near(snake.Body.Vacated.At) || in.snakes[snake]
}

// stretches calls draw for each part of a run that is near the view. They are cut where no end can be seen.
func (in *sight) stretches(r run, draw func(run)) {
	if !in.partial {
		draw(r)
		return
	}
	for last := r.last; last >= r.first; last-- {
		if !in.near(r.cells[last].at) {
			continue
		}
		part := r
		for part.first, part.last = last, last; part.first > r.first && in.near(r.cells[part.first-1].at); {
			part.first--
		}
		if part.first > r.first {
			part.before, part.fadesBefore = r.cells[part.first-1], false
		}
		if part.last < r.last {
			part.after, part.fadesAfter = r.cells[part.last+1], false
		}
		draw(part)
		last = part.first
	}
}
