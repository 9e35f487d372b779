package ui

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Draw paints the last tick's picture.
func (f *Frame) Draw(screen *ebiten.Image) {
	if len(f.marks) == 0 {
		return
	}
	f.stamps.trim()
	f.painting.begin()
	screen.Fill(f.marks[0].color)
	pictures, dst, clip := f.pictures, screen, everywhere
	for _, m := range f.marks[1:] {
		covers := m.shape != letters && slices.ContainsFunc(f.texts, func(text mark) bool { return text.area.Overlaps(m.area) })
		if m.clip != clip || m.shape == picture || m.shape == icon || covers {
			f.flush(dst)
		}
		if m.clip != clip {
			dst, clip = screen.SubImage(m.clip).(*ebiten.Image), m.clip
		}
		switch m.shape {
		case box:
			f.drawBox(m)
		case star:
			f.stamps.stretch(f.stamps.get(stampKey{shape: star, size: m.area.Dx()}), m.area.Min, m.area.Max, m.color)
		case letters:
			f.texts = append(f.texts, m)
		case picture:
			f.drawPicture(dst, m, pictures[0])
			pictures = pictures[1:]
		case icon:
			pictures[0](dst)
			pictures = pictures[1:]
		}
	}
	f.flush(dst)
	f.drawn = append(f.drawn[:0], f.marks...)
	f.stale = max(f.stale-1, 0)
}

// drawPicture gives a picture an image of its whole area, from which it takes its size, even if a part is hidden.
func (f *Frame) drawPicture(dst *ebiten.Image, m mark, draw func(*ebiten.Image)) {
	if m.area.In(m.clip) {
		draw(dst.SubImage(m.area).(*ebiten.Image))
		return
	}
	if f.scratch == nil || !m.area.In(f.scratch.Bounds()) {
		if f.scratch != nil {
			f.scratch.Deallocate()
		}
		room := dst.Bounds().Inset(-m.area.Dy()).Union(m.area)
		f.scratch = ebiten.NewImageWithOptions(room, &ebiten.NewImageOptions{Unmanaged: true})
	}
	whole := f.scratch.SubImage(m.area).(*ebiten.Image)
	whole.Clear()
	draw(whole)
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(m.area.Min.X), float64(m.area.Min.Y))
	dst.DrawImage(whole, &op)
}

// drawBox joins four baked corners with plain rectangles.
func (f *Frame) drawBox(m mark) {
	a, edge := m.area, max(m.radius, m.stroke)
	thick := m.stroke
	if thick == 0 {
		thick = edge
		f.stamps.fill(a.Inset(edge), m.color)
	}
	if edge == 0 {
		return
	}
	f.stamps.fill(image.Rect(a.Min.X+edge, a.Min.Y, a.Max.X-edge, a.Min.Y+thick), m.color)
	f.stamps.fill(image.Rect(a.Min.X+edge, a.Max.Y-thick, a.Max.X-edge, a.Max.Y), m.color)
	f.stamps.fill(image.Rect(a.Min.X, a.Min.Y+edge, a.Min.X+thick, a.Max.Y-edge), m.color)
	f.stamps.fill(image.Rect(a.Max.X-thick, a.Min.Y+edge, a.Max.X, a.Max.Y-edge), m.color)

	corner := f.stamps.get(stampKey{shape: box, size: m.radius, stroke: m.stroke})
	for _, c := range [...][4]int{
		{1, 1, a.Min.X, a.Min.Y}, {-1, 1, a.Max.X, a.Min.Y}, {1, -1, a.Min.X, a.Max.Y}, {-1, -1, a.Max.X, a.Max.Y},
	} {
		f.stamps.stretch(corner, image.Pt(c[2], c[3]), image.Pt(c[2]+c[0]*edge, c[3]+c[1]*edge), m.color)
	}
}

// flush draws the shapes that wait, and then the texts, which none of those shapes cover.
func (f *Frame) flush(dst *ebiten.Image) {
	const capHeight = 0.72
	f.stamps.flush(dst)
	for _, m := range f.texts {
		baseline := int(math.Round(float64(m.area.Min.Y+m.area.Max.Y)/2 + m.size*capHeight/2))
		if face := typefaceOf(m.bold); f.MayPaint(timeForLetters(face.Unpainted(m.text, m.size))) {
			face.Draw(dst, m.text, image.Pt(m.area.Min.X, baseline), m.size, m.color)
		}
	}
	f.texts = f.texts[:0]
}
