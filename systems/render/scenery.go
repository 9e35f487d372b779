package render

import (
	"snake/components"
	"snake/internal/sprite"
)

// scenery draws a thing that merges with its like, such as a wall.
func (s *stage) scenery(item *components.Thing, look *sprite.Sprite) {
	at := item.Position()
	s.shine(centreOf(at), item.Look.Glow)
	if s.tiny() {
		s.speck(at, look.Color(s.theme, int(*item.Color)), false)
		return
	}
	options := s.options(int(s.cell), *item.Color)
	if !s.dotted {
		options.Links = links(s.World.Board, item)
	}
	s.place(s.atlas.find(atlasKey{sprite: look, Options: options}), s.Rect(at).Min)
	s.badges(item, false, s.pixel(centreOf(at)), 1)
	s.label(item, centreOf(at))
}

// links is the neighbours that hold the same sprite.
func links(board *components.Board, item *components.Thing) sprite.Neighbours {
	var found sprite.Neighbours
	at := item.Position()
	for i, side := range sprite.Around {
		for other := range board.Things(components.Position{X: at.X + side.X, Y: at.Y + side.Y}) {
			if other.Look.Sprite == item.Look.Sprite {
				found |= 1 << i
			}
		}
	}
	return found.Joined()
}
