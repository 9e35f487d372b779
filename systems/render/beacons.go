package render

import (
	"snake/components"
	"snake/internal/theme"
)

const minBeaconCell = 12

// pickOut asks for a beacon on a person's own head or spot, if it would be hard to find without.
func (s *stage) pickOut(player *components.Player, at vec) {
	onBoard := at.x >= 0 && at.y >= 0 && at.x < float32(s.Size.Width) && at.y < float32(s.Size.Height)
	if !player.Control.Bot && !s.pale && onBoard && (s.tiny() || hasDouble(s.World, player)) {
		s.beacons = append(s.beacons, at)
	}
}

// hasDouble reports whether a snake other than the player's own may have its colour.
func hasDouble(w *components.World, player *components.Player) bool {
	for _, snake := range w.Snakes {
		if snake != player.Snake && *snake.Head.Color%theme.Slots == *player.Color%theme.Slots {
			return true
		}
	}
	return len(w.Players) > theme.Slots
}

// drawBeacons rings the people who were picked out.
func drawBeacons(s *stage) {
	for _, at := range s.beacons {
		options := s.options(max(int(s.cell), minBeaconCell), 0)
		s.stamp(s.atlas.find(atlasKey{sprite: spriteNamed("beacon"), Options: options}), s.pixel(at), upright, opaque)
	}
}
