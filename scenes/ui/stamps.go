package ui

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/vector"
)

// stamps keeps white shapes that were baked at their size in pixels. They lie in rows on one sheet, so that
// all between two pictures are drawn in one call: a call for each would take a browser several milliseconds.
type stamps struct {
	baked map[stampKey]image.Rectangle
	sheet *ebiten.Image
	row   image.Rectangle // what the last row takes up

	vertices []ebiten.Vertex // that wait for flush
	indices  []uint32
}

type stampKey struct {
	shape        shape
	size, stroke int
}

const (
	firstSheet = 256  // pixels on a side
	maxDepth   = 1000 // a sheet that is filled further down is given up
)

// trim forgets the sizes that resizing the window has left behind.
func (s *stamps) trim() {
	if s.sheet != nil && s.row.Max.Y < maxDepth {
		return
	}
	if s.sheet != nil {
		s.sheet.Deallocate()
	}
	*s = stamps{baked: map[stampKey]image.Rectangle{}, sheet: ebiten.NewImage(firstSheet, firstSheet)}
}

// get gives a stamp's place on the sheet.
func (s *stamps) get(key stampKey) image.Rectangle {
	place, ok := s.baked[key]
	if !ok {
		mask := key.bake()
		pixels := image.NewRGBA(mask.Rect)
		draw.Draw(pixels, mask.Rect, mask, mask.Rect.Min, draw.Src)
		place = s.place(mask.Rect.Size())
		s.sheet.SubImage(place).(*ebiten.Image).WritePixels(pixels.Pix)
		s.baked[key] = place
	}
	return place
}

// place finds room on the sheet, which doubles until it has some.
func (s *stamps) place(size image.Point) image.Rectangle {
	at := image.Pt(s.row.Max.X, s.row.Min.Y)
	if at.X+size.X > s.sheet.Bounds().Dx() {
		at, s.row = image.Pt(0, s.row.Max.Y), image.Rectangle{}
	}
	place := image.Rectangle{Min: at, Max: at.Add(size)}
	for s.row = s.row.Union(place); !place.In(s.sheet.Bounds()); {
		old := s.sheet
		s.sheet = ebiten.NewImage(2*old.Bounds().Dx(), 2*old.Bounds().Dy())
		s.sheet.DrawImage(old, nil)
		old.Deallocate()
	}
	return place
}

// stretch puts a part of the sheet between two corners. It is mirrored where the second lies before the first.
func (s *stamps) stretch(part image.Rectangle, from, to image.Point, c color.RGBA) {
	first := uint32(len(s.vertices))
	s.indices = append(s.indices, first, first+1, first+2, first+1, first+2, first+3)
	for _, corner := range [...][4]int{
		{from.X, from.Y, part.Min.X, part.Min.Y}, {to.X, from.Y, part.Max.X, part.Min.Y},
		{from.X, to.Y, part.Min.X, part.Max.Y}, {to.X, to.Y, part.Max.X, part.Max.Y},
	} {
		s.vertices = append(s.vertices, ebiten.Vertex{
			DstX: float32(corner[0]), DstY: float32(corner[1]), SrcX: float32(corner[2]), SrcY: float32(corner[3]),
			ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: float32(c.A) / 255,
		})
	}
}

// solid is a square whose middle pixel can be stretched with no trace of its neighbours.
var solid = stampKey{shape: box, stroke: 3}

func (s *stamps) fill(area image.Rectangle, c color.RGBA) {
	if !area.Empty() {
		s.stretch(s.get(solid).Inset(1), area.Min, area.Max, c)
	}
}

// flush draws what has been stamped since the last time.
func (s *stamps) flush(dst *ebiten.Image) {
	if len(s.indices) > 0 {
		dst.DrawTriangles32(s.vertices, s.indices, s.sheet, &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
		s.vertices, s.indices = s.vertices[:0], s.indices[:0]
	}
}

func (key stampKey) bake() *image.Alpha {
	if key.shape == star {
		return bakeStar(key.size)
	}
	return bakeCorner(key.size, key.stroke)
}

// bakeCorner is the top left corner of a box. With no radius it is solid.
func bakeCorner(radius, stroke int) *image.Alpha {
	side := max(radius, stroke, 1)
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			fromCentre := math.Hypot(max(float64(radius-x)-0.5, 0), max(float64(radius-y)-0.5, 0))
			cover := 1.0
			if radius > 0 {
				cover = clamp(float64(radius)-fromCentre+0.5, 0, 1)
			}
			if 0 < stroke && stroke < radius {
				cover -= clamp(float64(radius-stroke)-fromCentre+0.5, 0, 1)
			}
			mask.Pix[mask.PixOffset(x, y)] = uint8(cover * 255)
		}
	}
	return mask
}

func bakeStar(side int) *image.Alpha {
	outline := vector.NewRasterizer(side, side)
	for i := range 10 {
		reach := float64(side) / 2 * [2]float64{1, 0.48}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		x, y := float32(float64(side)/2+reach*sin), float32(float64(side)*0.54-reach*cos)
		if i == 0 {
			outline.MoveTo(x, y)
		} else {
			outline.LineTo(x, y)
		}
	}
	outline.ClosePath()
	mask := image.NewAlpha(outline.Bounds())
	outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
