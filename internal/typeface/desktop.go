//go:build !js

package typeface

import (
	"bytes"
	"image"
	"image/color"
	"iter"
	"math"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/sfnt"
)

// font is one file's letters.
type font struct {
	has func(rune) bool
	// face gives a face for a size in pixels, and by how much to scale what it draws.
	face func(size float64) (face text.Face, scale float64)
	// paint, if set, is quicker than a face at making one letter's image.
	paint func(r rune, size float64) text.Glyph
	// joins keeps the spaces between its words, so that those of a right-to-left name come in order.
	joins    bool
	location fontscan.Location // of one of the system's
	glyphs   map[sizedLetter]text.Glyph
}

type sizedLetter struct {
	letter rune
	size   float64
}

func shapingFont(source *text.GoTextFaceSource, has func(rune) bool) *font {
	return &font{has: has, face: func(size float64) (text.Face, float64) { return &text.GoTextFace{Source: source, Size: size}, 1 }}
}

func lettersOf(table *sfnt.Font) func(rune) bool {
	return func(r rune) bool {
		index, _ := table.GlyphIndex(nil, r)
		return index != 0
	}
}

// pixelFont stands in where the system has no font for Chinese. It unpacks itself when first used.
var pixelFont = sync.OnceValue(func() *font {
	const em = 12
	face := text.NewGoXFace(bitmapfont.FaceSC)
	return &font{face: func(size float64) (text.Face, float64) { return face, size / em }}
})

// fonts is what a Typeface draws with.
type fonts struct {
	own     *font
	parsing sync.Once // of own
	system  []*font   // those that have been found so far
	chosen  map[rune]*font
}

func (t *Typeface) ownFont() *font {
	t.parsing.Do(func() {
		source, _ := text.NewGoTextFaceSource(bytes.NewReader(t.ttf)) // it is built in
		table, _ := sfnt.Parse(t.ttf)
		t.own = shapingFont(source, lettersOf(table))
	})
	return t.own
}

// fontOf is nil while the system's fonts are being searched for the letter.
func (t *Typeface) fontOf(r rune) *font {
	if r <= unicode.MaxASCII {
		return t.ownFont()
	}
	return kept(&t.chosen, r, func() *font {
		for _, f := range append([]*font{t.ownFont()}, t.system...) {
			if f.has(r) {
				return f
			}
		}
		if !unicode.IsGraphic(r) || isAttached(r) || !search(t, r) {
			return t.standIn(r)
		}
		return nil
	})
}

// standIn is for a letter that no font has. The Go fonts show it as a box.
func (t *Typeface) standIn(r rune) *font {
	const firstCJK, lastCJK = 0x2e80, 0xffef
	if firstCJK <= r && r <= lastCJK && !isAttached(r) {
		return pixelFont()
	}
	return t.ownFont()
}

// isAttached picks out accents, joiners and the like, which belong to the letter before them.
func isAttached(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Inherited, unicode.Cf)
}

// runs yields the parts of a line that are each in one font.
func (t *Typeface) runs(line string) iter.Seq2[string, *font] {
	return func(yield func(string, *font) bool) {
		var current *font
		start := 0
		for at, r := range line {
			if at > 0 && (isAttached(r) || r == ' ' && current != nil && current.joins) {
				continue
			}
			f := t.fontOf(r)
			if at > 0 && (f != current || f == nil) {
				if !yield(line[start:at], current) {
					return
				}
				start = at
			}
			current = f
		}
		if line != "" {
			yield(line[start:], current)
		}
	}
}

func (t *Typeface) measure(line string) (ems float64) {
	for run, f := range t.runs(line) {
		ems += f.width(run, measuredSize) / measuredSize
	}
	return ems
}

func (f *font) width(run string, size float64) float64 {
	if f == nil {
		return size // as a Chinese letter will be
	}
	face, scale := f.face(size)
	return text.AdvanceAt(run, len(run), face) * scale
}

func (t *Typeface) draw(dst *ebiten.Image, line string, at image.Point, size float64, ink color.RGBA) {
	x := float64(at.X)
	for run, f := range t.runs(line) {
		if f == nil {
			x += f.width(run, size)
			continue
		}
		size := size
		if f.shapes(run) {
			size = max(math.Floor(size), 1) // go-text spaces letters as for the next whole size, which would overrun the measured width
		}
		face, scale := f.face(size)
		top := float64(at.Y) - math.Floor(face.Metrics().HAscent)*scale
		var op text.DrawOptions
		if op.ColorScale.ScaleWithColor(ink); scale != 1 {
			op.Filter = ebiten.FilterLinear
		}
		place := func(fromX, fromY float64) {
			op.GeoM.Reset()
			op.GeoM.Scale(scale, scale)
			op.GeoM.Translate(math.Round(x)+fromX*scale, top+fromY*scale)
		}
		if f.shapes(run) {
			place(0, 0)
			text.Draw(dst, run, face, &op)
			x += f.width(run, size)
			continue
		}
		for _, r := range run {
			if glyph := f.glyph(r, size); glyph.Image != nil {
				place(glyph.X, glyph.Y)
				dst.DrawImage(glyph.Image, &op.DrawImageOptions)
			}
			x += t.Advance(r) * size
		}
	}
}

// shapes reports whether a run has to be drawn as a whole.
func (f *font) shapes(run string) bool { return f.joins || strings.ContainsFunc(run, isAttached) }

// Unpainted is how many different letters of a line have yet to be drawn at a size. A letter outside ASCII
// counts twice, as a Chinese one takes about twice as long to paint.
func (t *Typeface) Unpainted(line string, size float64) (count int) {
	for run, f := range t.runs(withoutControls(line)) {
		if f == nil || f.shapes(run) {
			continue
		}
		for at, r := range run {
			if _, painted := f.glyphs[sizedLetter{r, size}]; !painted && !strings.ContainsRune(run[:at], r) {
				count += min(utf8.RuneLen(r), 2)
			}
		}
	}
	return count
}

// glyph is a letter that stands alone, on a whole pixel. text.Draw would paint it for up to eight places
// between two pixels, which makes a screen's first frame late.
func (f *font) glyph(r rune, size float64) text.Glyph {
	return kept(&f.glyphs, sizedLetter{r, size}, func() text.Glyph {
		if f.paint != nil {
			return f.paint(r, size)
		}
		face, _ := f.face(size)
		return append(text.AppendGlyphs(nil, string(r), face, nil), text.Glyph{})[0]
	})
}
