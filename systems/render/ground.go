package render

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/sprite"
)

const (
	checkerSide = 32 // cells in one quad of the floor
	// decorPlot is the side, in cells, of the plots that hold one ornament each.
	decorPlot    = 5
	minDecorCell = 14
	minGridCell  = 6
)

// checkerTexture has a pixel for each cell, so the floor is painted in one pass.
var checkerTexture = &texture{func(o sprite.Options) *image.RGBA {
	shades := [2]color.RGBA{o.Theme.Board.Floor, o.Theme.Board.Checker}
	return paintEach(checkerSide, checkerSide, func(x, y int) color.RGBA { return shades[(x+y)%2] })
}}

// drawGround draws the floor, its grid and its ornaments.
func drawGround(s *stage) {
	board := &s.theme.Board
	if board.Checker.A == 0 || s.tiny() {
		s.fill(s.Board.Intersect(s.area), board.Floor)
	} else {
		s.checker()
	}
	if board.Grid.A != 0 && s.cell >= minGridCell {
		s.grid(board.Grid)
	}
	if len(board.Decor) > 0 && s.cell >= minDecorCell {
		s.decorate(board.Decor)
	}
}

func (s *stage) checker() {
	r := s.atlas.find(atlasKey{texture: checkerTexture, Options: sprite.Options{Theme: s.theme}})
	in := s.sight.cells
	for y := in.Min.Y - in.Min.Y%checkerSide; y < in.Max.Y; y += checkerSide {
		for x := in.Min.X - in.Min.X%checkerSide; x < in.Max.X; x += checkerSide {
			across, down := min(checkerSide, s.Size.Width-x), min(checkerSide, s.Size.Height-y)
			first, last := components.Position{X: x, Y: y}, components.Position{X: x + across - 1, Y: y + down - 1}
			s.use(r.page, ebiten.FilterNearest)
			s.copy(s.Rect(first).Union(s.Rect(last)), r.src, vec{float32(across), float32(down)}, opaque)
		}
	}
}

func (s *stage) grid(c color.RGBA) {
	b, cell := s.boardInSight(), int(s.cell)
	for x := b.Min.X + cell; x < b.Max.X || x == b.Max.X && (x < s.Board.Max.X || s.pane.repeats[0]); x += cell {
		s.fill(image.Rect(x-1, b.Min.Y, x, b.Max.Y), c)
	}
	for y := b.Min.Y + cell; y < b.Max.Y || y == b.Max.Y && (y < s.Board.Max.Y || s.pane.repeats[1]); y += cell {
		s.fill(image.Rect(b.Min.X, y-1, b.Max.X, y), c)
	}
}

func (s *stage) decorate(names []string) {
	in := s.sight.cells
	for kind, name := range names {
		ornament := s.picture(name, 0)
		for y := in.Min.Y - in.Min.Y%decorPlot; y < in.Max.Y; y += decorPlot {
			for x := in.Min.X - in.Min.X%decorPlot; x < in.Max.X; x += decorPlot {
				at := components.Position{X: x + int(decorPlot*noise(x+1, y)), Y: y + int(decorPlot*noise(x+2, y))}
				if int(noise(x, y)*float32(len(names))) == kind && s.Size.Contains(at) {
					s.place(ornament, s.Rect(at).Min)
				}
			}
		}
	}
}

// place draws a picture pixel for pixel, with the top left of its cell on a point.
func (s *stage) place(r *region, cell image.Point) {
	corner := vec{float32(cell.X), float32(cell.Y)}.add(r.fromCell).add(vec{s.cell / 2, s.cell / 2})
	s.use(r.page, ebiten.FilterNearest)
	s.quad(corner, vec{x: r.size.x}, vec{y: r.size.y}, r.src, r.size, opaque)
}
