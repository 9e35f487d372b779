package render

import (
	"image/color"

	"snake/components"
	"snake/internal/sprite"
)

// wallPainter draws things that merge with their like, such as walls. A level may
// have a hundred thousand, so it keeps what it has looked up for the last kind.
type wallPainter struct {
	look  *sprite.Sprite
	slot  components.Color
	color color.RGBA
	tiles [256]*region // by sprite.Neighbours

	// On tiny cells, a row of them is one rectangle.
	from   components.Position
	length int
}

func (m *wallPainter) add(s *stage, item *components.Thing, look *sprite.Sprite) {
	if look != m.look || *item.Color != m.slot {
		m.finish(s)
		*m = wallPainter{look: look, slot: *item.Color, color: look.Color(s.theme, int(*item.Color))}
	}
	at := item.Position()
	if s.tiny() {
		if at.Y != m.from.Y || at.X != m.from.X+m.length {
			m.finish(s)
			m.from = at
		}
		m.length++
		return
	}
	options := s.options(int(s.cell), m.slot)
	if !s.dotted {
		options.Links = links(s.World.Board, item)
	}
	if m.tiles[options.Links] == nil {
		m.tiles[options.Links] = s.atlas.find(atlasKey{sprite: look, Options: options})
	}
	s.place(m.tiles[options.Links], s.Rect(at).Min)
	s.badges(item, false, s.pixel(centreOf(at)), 1)
	s.label(item, centreOf(at))
}

// finish draws the row of tiny cells that has been gathered.
func (m *wallPainter) finish(s *stage) {
	if m.length > 0 {
		row := s.Rect(m.from)
		row.Max.X = s.Board.Min.X + s.edge(m.from.X+m.length)
		s.fill(atLeastAPixel(row), m.color)
		m.length = 0
	}
}

// links is the neighbours that hold the same sprite or are off the board, so that no floor shows beside the border.
func links(board *components.Board, item *components.Thing) sprite.Neighbours {
	var found sprite.Neighbours
	at := item.Position()
	for i, side := range sprite.Around {
		beside := components.Position{X: at.X + side.X, Y: at.Y + side.Y}
		if !board.Contains(beside) {
			found |= 1 << i
		}
		for other := range board.Things(beside) {
			if other.Look.Sprite == item.Look.Sprite {
				found |= 1 << i
			}
		}
	}
	return found.Joined()
}
