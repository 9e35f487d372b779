package render

import (
	"snake/components"
	"snake/internal/theme"
)

const minBeaconCell = 12

// wantBeacon marks a person's head or respawn spot for a beacon, if cells are tiny or another snake has its colour.
// A pointer is enough in a team, whose snakes share a mark, and in the pane that follows the person.
func (s *stage) wantBeacon(player *components.Player, at vec) {
	onBoard := at.x >= 0 && at.y >= 0 && at.x < float32(s.Size.Width) && at.y < float32(s.Size.Height)
	switch {
	case !player.AtDesk() || s.pale || !onBoard:
	case s.tiny() || colorIsShared(s.World, player) && s.pane.Player != player:
		s.beacons = append(s.beacons, at)
	case player.Side != nil || colorIsShared(s.World, player):
		s.pointers = append(s.pointers, at)
	}
}

// colorIsShared reports whether a snake other than the player's own may have its colour.
func colorIsShared(w *components.World, player *components.Player) bool {
	for snake := range drawnSnakes.In(w) {
		if snake != player.Snake && *snake.Head.Color%theme.Slots == *player.Color%theme.Slots {
			return true
		}
	}
	return len(w.Players) > theme.Slots
}

// drawBeacons draws a pointer, or a ring and an arrow, at each point that wantBeacon marked.
func drawBeacons(s *stage) {
	for _, at := range s.pointers {
		s.stamp(s.picture("pointer", 0), s.pixel(at.add(vec{y: -1.4})), upright, opaque)
	}
	for _, at := range s.beacons {
		options := s.options(max(int(s.cell), minBeaconCell), 0)
		s.stamp(s.atlas.find(atlasKey{sprite: spriteNamed("beacon"), Options: options}), s.pixel(at), upright, opaque)
	}
}
