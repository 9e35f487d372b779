package render

import (
	"image"
	"image/color"

	"snake/components"
	"snake/internal/sprite"
)

// quarteredCell is the size in pixels from which a wall is drawn in quarters, so that 5 pictures are painted and not 47.
const quarteredCell = 20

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
	var joined sprite.Neighbours
	if !s.dotted {
		joined = links(s.World.Board, item)
	}
	if s.cell < quarteredCell || joined == joined.Mirrored(1) {
		s.place(m.tile(s, joined), s.Rect(at).Min)
	} else {
		for corner := 1; corner < len(sprite.Around); corner += 2 {
			part := m.tile(s, joined.Mirrored(corner)).quarter(sprite.Around[corner])
			s.place(&part, s.Rect(at).Min)
		}
	}
	s.badges(item, false, s.pixel(centreOf(at)), 1)
	s.label(item, centreOf(at))
}

func (m *wallPainter) tile(s *stage, joined sprite.Neighbours) *region {
	if m.tiles[joined] == nil {
		options := s.options(int(s.cell), m.slot)
		options.Links = joined
		m.tiles[joined] = s.atlas.find(atlasKey{sprite: m.look, Options: options})
	}
	return m.tiles[joined]
}

// quarter is the part of a picture that lies towards a corner.
func (r region) quarter(towards image.Point) region {
	first := r.size.times(0.5).rounded()
	var skipped vec
	whole := r.size
	if r.size = first; towards.X > 0 {
		skipped.x, r.size.x = first.x, whole.x-first.x
	}
	if towards.Y > 0 {
		skipped.y, r.size.y = first.y, whole.y-first.y
	}
	r.src, r.fromCell = r.src.add(skipped), r.fromCell.add(skipped)
	return r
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
