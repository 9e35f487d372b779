package render

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/sprite"
)

// drawBorder walls the board in. Where the edges are joined only the corners
// stand, with a dashed line between them.
func drawBorder(s *stage) {
	if s.area.In(s.Board) {
		return
	}
	c := s.role("frame").Main
	in, out := s.Board, s.Outer
	width := in.Min.X - out.Min.X
	s.corners(width, c)
	if !s.World.Board.EdgesJoined() {
		s.acrossTopAndBottom(in.Min.X, in.Max.X, width, c)
		s.downBothSides(in.Min.Y, in.Max.Y, width, c)
		s.fill(image.Rect(in.Min.X, in.Min.Y, in.Max.X, in.Min.Y+width/2), faded(s.theme.Board.Shadow, 0.7))
		return
	}
	period := max(int(s.cell), 8)
	arm, dash, thin := min(period/2+width, in.Dx()/4, in.Dy()/4), period/6, max(1, width/3)
	s.acrossTopAndBottom(in.Min.X, in.Min.X+arm, width, c)
	s.acrossTopAndBottom(in.Max.X-arm, in.Max.X, width, c)
	s.downBothSides(in.Min.Y, in.Min.Y+arm, width, c)
	s.downBothSides(in.Max.Y-arm, in.Max.Y, width, c)
	for x := in.Min.X + period; x+dash < in.Max.X; x += period {
		s.acrossTopAndBottom(x-dash, x+dash, thin, c)
	}
	for y := in.Min.Y + period; y+dash < in.Max.Y; y += period {
		s.downBothSides(y-dash, y+dash, thin, c)
	}
}

func (s *stage) acrossTopAndBottom(from, to, width int, c color.RGBA) {
	s.fill(image.Rect(from, s.Board.Min.Y-width, to, s.Board.Min.Y), c)
	s.fill(image.Rect(from, s.Board.Max.Y, to, s.Board.Max.Y+width), c)
}

func (s *stage) downBothSides(from, to, width int, c color.RGBA) {
	s.fill(image.Rect(s.Board.Min.X-width, from, s.Board.Min.X, to), c)
	s.fill(image.Rect(s.Board.Max.X, from, s.Board.Max.X+width, to), c)
}

func (s *stage) corners(width int, c color.RGBA) {
	for y, top := range [2]int{s.Outer.Min.Y, s.Board.Max.Y} {
		for x, left := range [2]int{s.Outer.Min.X, s.Board.Max.X} {
			corner := image.Rect(left, top, left+width, top+width)
			if s.theme.Square {
				s.fill(corner, c)
				continue
			}
			disc := s.atlas.find(atlasKey{texture: discTexture, Options: sprite.Options{Size: 2 * width}})
			quarter := disc.size.times(0.5)
			s.use(disc.page, ebiten.FilterNearest)
			s.copy(corner, disc.src.add(vec{float32(x) * quarter.x, float32(y) * quarter.y}), quarter, tintOf(c))
		}
	}
}
