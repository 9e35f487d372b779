package render

import "snake/components"

// Outfit is what one player's snakes wear. Either sprite may be "".
type Outfit struct {
	Wearer *components.Player
	Hat    components.Sprite // upright, with its brim at the bottom of its cell
	Skin   components.Sprite // in place of the pattern of the player's colour
}

// wornBy is the zero Outfit for any other player.
func (o Outfit) wornBy(player *components.Player) Outfit {
	if player != o.Wearer {
		return Outfit{}
	}
	return o
}

// hat sits behind the eyes and points back along the neck, so that it never hides the way ahead.
func (s *stage) hat(c *snakeStyle, centre, heading vec, visibility float32) {
	if c.outfit.Hat == "" || s.cell < minPatternCell {
		return
	}
	back := float32(0.625)
	if s.dotted {
		back = 0.875 // those eyes are further back
	}
	at := s.pixel(centre.along(heading, -back))
	s.stamp(s.picture(string(c.outfit.Hat), c.slot), at, heading.clockwise().times(-1), opaque.fade(c.alpha*visibility))
}
