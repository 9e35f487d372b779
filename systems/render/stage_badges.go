package render

import "snake/components"

var badgeSprites = []struct {
	badge components.Badges
	name  string
}{
	{components.Portal, "badge-portal"},
	{components.Urgent, "badge-urgent"},
	{components.Winged, "badge-winged"},
	{components.Cracked, "badge-cracked"},
	{components.Locked, "badge-locked"},
	{components.Magnetic, "badge-magnetic"},
	{components.Shielded, "badge-shielded"},
	{components.Mirrored, "badge-mirrored"},
	{components.Hungry, "badge-hungry"},
}

// badges draws those of a thing's badges that go behind it, or those that go in front.
func (s *stage) badges(thing *components.Thing, behind bool, at vec, scale float32) {
	if thing.Look.Badges == 0 {
		return
	}
	for _, b := range badgeSprites {
		if !thing.Look.Badges.Has(b.badge) {
			continue
		}
		if look := spriteNamed(b.name); look.Behind == behind {
			s.animate(look, thing, at, scale, 0)
		}
	}
}
