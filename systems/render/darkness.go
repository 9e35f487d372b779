package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/sprite"
)

const (
	lightSize = 64
	// shadeSide bounds the picture of the darkness, which is soft and so can be small.
	shadeSide = 256
	// dusk is how dark a finished round stays, so that the whole board can be seen.
	dusk = 0.45
)

// light is a hole in the darkness, in cells.
type light struct {
	at     vec
	radius float32
}

var lightTexture = &texture{func(o sprite.Options) *image.RGBA {
	return radial(o.Size, func(inside float32) float32 { return smooth(inside / (0.2 * float32(o.Size))) })
}}

// shine lights the cells round a point, if the round is dark.
func (s *stage) shine(at vec, glow int) {
	if glow > 0 && s.World.Round.Dark {
		s.lights = append(s.lights, light{at, float32(glow) + 1})
	}
}

// drawDarkness hides all that the systems before it did not light.
func drawDarkness(s *stage) {
	if !s.World.Round.Dark {
		return
	}
	grain := 1 // pixels of shade to a cell
	if !s.dotted {
		grain = min(max(shadeSide/max(s.Size.Width, s.Size.Height), 1), 8)
	}
	// A margin of one cell keeps smoothing from reading past the picture.
	shade := s.view.shadeOf(image.Pt(s.Size.Width+2, s.Size.Height+2).Mul(grain))
	s.target(shade, shade.Bounds())
	shade.Fill(s.theme.Board.Darkness)
	s.blend = ebiten.BlendDestinationOut
	s.cutLights(float32(grain))
	s.clip(s.area)
	s.blend = ebiten.Blend{}

	t := opaque
	if s.World.Round.Over() {
		t = t.fade(lerp(1, dusk, s.progress))
	}
	s.use(shade, s.smoothing)
	s.copy(s.Board, vec{1, 1}.times(float32(grain)), vec{float32(s.Size.Width), float32(s.Size.Height)}.times(float32(grain)), t)
}

func (s *stage) cutLights(grain float32) {
	hole := s.atlas.find(atlasKey{texture: lightTexture, Options: sprite.Options{Size: lightSize}})
	var wraps float32 // light crosses a joined edge
	if s.World.Board.EdgesJoined() {
		wraps = 1
	}
	for _, l := range s.lights {
		side := 2 * l.radius * grain
		for y := -wraps; y <= wraps; y++ {
			for x := -wraps; x <= wraps; x++ {
				corner := l.at.add(vec{x*float32(s.Size.Width) + 1 - l.radius, y*float32(s.Size.Height) + 1 - l.radius})
				s.use(hole.page, ebiten.FilterLinear)
				s.quad(corner.times(grain), vec{x: side}, vec{y: side}, hole.src, hole.size, opaque)
			}
		}
	}
}

func (v *View) shadeOf(size image.Point) *ebiten.Image {
	if v.shade == nil || v.shade.Bounds().Size() != size {
		v.shade = ebiten.NewImage(size.X, size.Y)
	}
	return v.shade
}
