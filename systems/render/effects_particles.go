package render

import (
	"image"
	"image/color"

	"snake/components"
	"snake/internal/sprite"
	"snake/internal/theme"
)

// burst is a spray of particles and a spreading ring. Lengths are in cells.
type burst struct {
	seconds  float32
	role     string // its colour, or else that of the thing or snake concerned
	count    int
	reach    float32
	size     float32
	fall     float32
	ring     float32 // the last radius, if there is a ring
	confetti bool    // in every player's colour, and as wide as the view
}

var bursts = map[components.EventKind]*burst{
	components.Ate:       {seconds: 0.55, count: 12, reach: 1.1, size: 0.3, fall: 0.5},
	components.Died:      {seconds: 0.6, role: "gold", count: 14, reach: 2, size: 0.28, fall: 0.4},
	components.Spawned:   {seconds: 0.5, ring: 1.8},
	components.Warped:    {seconds: 0.4, ring: 1.1},
	components.Ended:     {seconds: 2.2, count: 160, reach: 0.6, size: 0.45, fall: 0.3, confetti: true},
	components.Appeared:  {seconds: 0.4, ring: 1},
	components.Vanished:  {seconds: 0.45, count: 7, reach: 0.8, size: 0.3},
	components.Warned:    {seconds: 0.5, role: "danger", ring: 1.5},
	components.Exploded:  {seconds: 0.6, role: "danger", count: 28, reach: 2.2, size: 0.65, ring: 2.2},
	components.Unlocked:  {seconds: 0.6, role: "gold", count: 10, reach: 1.3, size: 0.24, ring: 1.3},
	components.PoweredUp: {seconds: 0.6, role: "magic", count: 12, reach: 1.7, size: 0.26, ring: 1.7},
	components.Hurt:      {seconds: 0.6, role: "venom", count: 10, reach: 1.2, size: 0.36, fall: -0.6},
}

// particles works every particle out from the effect's age, so none is stored.
func (s *stage) particles(e *effect) {
	b := e.burst
	life := e.age(s.Time) / b.seconds
	if life >= 1 {
		return
	}
	if b.ring > 0 {
		s.ring(e.at, b.ring*lerp(0.5, 1, easeOut(life)), faded(e.color, 1-life))
	}
	origin, scale := e.at, float32(1)
	if b.confetti {
		scale = float32(max(s.Size.Width, s.Size.Height))
		if middle, half := s.paneInCells(); s.pane.Player != nil {
			origin, scale = middle, 2*max(half.x, half.y)
		}
	}
	for i := range b.count {
		c, speed := e.color, lerp(0.45, 1, noise(e.seed, 2*i))
		if b.confetti {
			c, speed = s.theme.Player(i%(theme.Slots-1)).Main, noise(e.seed, 2*i)
		}
		way := facing((float32(i) + noise(e.seed, 2*i+1)) / float32(b.count))
		at := origin.along(way, lerp(0.5, 0.5+scale*b.reach*speed, easeOut(easeOut(life))))
		at.y += scale * b.fall * life * life
		s.particle(at, b.size*lerp(0.55, 1, noise(i, e.seed))*easeOut(1-life), c)
	}
}

func (s *stage) particle(at vec, diameter float32, c color.RGBA) {
	if s.dotted {
		corner := s.pixel(at)
		side := int(round(s.cell * max(s.onDot(diameter/2), 1.0/sprite.DotsPerCell)))
		s.fill(image.Rect(0, 0, side, side).Add(image.Pt(int(round(corner.x)), int(round(corner.y)))), c)
		return
	}
	size := int(s.cell/3) + 2
	disc := s.atlas.find(atlasKey{texture: discTexture, Options: sprite.Options{Size: size}})
	s.stamp(disc, s.pixel(at), upright.times(diameter*s.cell/float32(size)), tintOf(c))
}

func (s *stage) ring(at vec, radius float32, c color.RGBA) {
	if s.dotted {
		const dots = 12
		for i := range dots {
			s.particle(at.along(facing(float32(i)/dots), radius), 0.2, c)
		}
		return
	}
	size := min(int(2*s.cell), 128)
	ring := s.atlas.find(atlasKey{texture: ringTexture, Options: sprite.Options{Size: size}})
	s.stamp(ring, s.pixel(at), upright.times(2*radius*s.cell/float32(size)), tintOf(c))
}
