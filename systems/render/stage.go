package render

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/sprite"
	"snake/internal/theme"
)

// stage is the state behind a Canvas, which the built-in render systems use directly.
// There is one, so that all views use the same atlas and buffers.
type stage struct {
	sync.Mutex
	batch
	atlas   atlas
	screen  *ebiten.Image
	area    image.Rectangle // nothing is drawn outside it
	theme   *theme.Theme
	solid   *region
	clipped image.Rectangle // the part of the screen that dst is
	dotted  bool            // the theme is made of dots, which stay sharp and square
	// smoothing is how pictures are read: between pixels, unless they are dots.
	smoothing ebiten.Filter

	Frame
	Geometry
	pane     Pane
	sight    sight
	view     *View
	canvas   Canvas
	origin   vec // the board's top left, in pixels
	cell     float32
	progress float32
	crowded  bool

	track    track
	pale     bool // the track is that of a player's further snake
	pointers []vec
	beacons  []vec
	sections []section
	places   []Point             // what Canvas.Places last returned
	loose    []*components.Thing // the items that are no scenery
}

// crowd is the number of segments from which snakes are drawn with no shadows and coarser curves, to save time.
const crowd = 4000

var sharedStage stage

func openStage(dst *ebiten.Image, area image.Rectangle, t *theme.Theme) *stage {
	s := &sharedStage
	s.Lock()
	s.screen, s.area, s.theme = dst, area, t
	s.dotted, s.smoothing = t.Style != theme.Smooth, ebiten.FilterLinear
	if s.dotted {
		s.smoothing = ebiten.FilterNearest
	}
	s.clip(area)
	return s
}

func (s *stage) set(v *View, f Frame, g Geometry) {
	if v.cell != g.Cell {
		v.cell = g.Cell
		s.atlas.makeRoom()
	}
	s.view, s.Frame, s.Geometry = v, f, g
	s.origin = vec{float32(g.Board.Min.X), float32(g.Board.Min.Y)}
	s.cell, s.progress = float32(g.Cell), float32(f.Progress)
	s.solid = s.atlas.find(atlasKey{texture: solidTexture})
	s.beacons, s.pointers = s.beacons[:0], s.pointers[:0]
	s.crowded = s.survey() >= crowd
}

func (s *stage) close() {
	s.unclip()
	s.screen, s.view, s.Frame, s.canvas = nil, nil, Frame{}, Canvas{}
	s.pane = Pane{}
	s.sight.forget()
	s.Unlock()
}

// clip keeps what follows inside a rectangle of the screen, and inside the area.
func (s *stage) clip(to image.Rectangle) {
	if to = to.Intersect(s.area); s.dst == nil || to != s.clipped {
		s.unclip()
		// A camera's rectangle is new in every frame, and each new SubImage would allocate room for all the vertices.
		s.dst, s.clipped = s.screen.RecyclableSubImage(to), to
	}
}

func (s *stage) unclip() {
	if s.dst != nil {
		s.flush()
		s.dst.Recycle()
		s.dst = nil
	}
}

// paneInCells is the middle of the pane, and half of its size.
func (s *stage) paneInCells() (middle, half vec) {
	area := s.pane.Area
	return s.inCells(middleOf(area)), vec{float32(area.Dx()), float32(area.Dy())}.times(0.5 / s.cell)
}

func (s *stage) tiny() bool { return s.cell < tinyCell }

// pixel turns a point in cells into one on the screen. In a dotted theme it snaps to the nearest dot.
func (s *stage) pixel(at vec) vec {
	if s.dotted {
		at = vec{s.onDot(at.x), s.onDot(at.y)}
	}
	return s.origin.along(at, s.cell)
}

func (s *stage) onDot(v float32) float32 {
	return round(v*sprite.DotsPerCell) / sprite.DotsPerCell
}

// cycle is how far the clock is, from 0 to 1, through something that repeats
// every so many seconds. With reduced motion nothing repeats.
func (s *stage) cycle(seconds float64, offset float32) float32 {
	if s.view.reducedMotion {
		return 0
	}
	_, part := math.Modf(s.Time.Seconds()/seconds + float64(offset))
	return float32(part)
}

func (s *stage) role(name string) theme.Tones {
	tones, _ := s.theme.Role(name)
	return tones
}

func (s *stage) options(size int, slot components.Color) sprite.Options {
	return sprite.Options{Theme: s.theme, Size: size, Slot: int(slot) % theme.Slots, Pale: s.pale}
}

// picture is a sprite at the size of a cell, in a slot's colours.
func (s *stage) picture(name string, slot components.Color) *region {
	return s.atlas.find(atlasKey{sprite: spriteNamed(name), Options: s.options(int(s.cell), slot)})
}

// magnified is the size of food and eyes. On small cells they are drawn two pixels
// larger, so that they are easy to see and still centred on whole pixels.
func (s *stage) magnified() int {
	if s.cell >= 8 && s.cell < 26 {
		return int(s.cell) + 2
	}
	return int(s.cell)
}

func spriteNamed(name string) *sprite.Sprite {
	if found := sprite.Named(name); found != nil {
		return found
	}
	return sprite.Named("unknown")
}

// stamp draws a picture centred on a pixel, turned towards facing and scaled by its length.
func (s *stage) stamp(r *region, at, facing vec, t tint) {
	s.stretch(r, at, facing, facing.clockwise(), t)
}

// stretch is stamp with each of the picture's axes given.
func (s *stage) stretch(r *region, at, right, down vec, t tint) {
	s.use(r.page, s.smoothing)
	corner := at.along(right, r.fromCell.x).along(down, r.fromCell.y)
	if s.dotted {
		corner = corner.rounded()
	}
	s.quad(corner, right.times(r.size.x), down.times(r.size.y), r.src, r.size, t)
}

// fill paints a rectangle in one colour. Software renderers draw that fastest unsmoothed.
func (s *stage) fill(r image.Rectangle, c color.RGBA) {
	s.use(s.solid.page, ebiten.FilterNearest)
	s.copy(r, s.solid.src.add(vec{2, 2}), vec{}, tintOf(c))
}
