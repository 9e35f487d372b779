package ui

import (
	"image"
	"image/draw"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// typeface is a Go font, with a fallback
// for the letters that it lacks. It stands in for Ebitengine's text package, whose
// shaping tables cost start-up time and memory that neither English nor Chinese needs.
type typeface struct {
	font *opentype.Font
	bold bool
	// ascii holds the usual advances, so that measuring a screen in every tick is cheap.
	ascii [unicode.MaxASCII + 1]float64
	other sync.Map // rune to float64
}

var (
	regular = sync.OnceValue(func() *typeface { return newTypeface(goregular.TTF, false) })
	heavy   = sync.OnceValue(func() *typeface { return newTypeface(gobold.TTF, true) })
)

// LoadFonts unpacks the fonts that a text needs, so that the first frame need not. Any goroutine may call it.
func LoadFonts(sample string) {
	regular().width(sample)
	heavy().width(sample)
}

func typefaceOf(bold bool) *typeface {
	if bold {
		return heavy()
	}
	return regular()
}

func newTypeface(ttf []byte, bold bool) *typeface {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		panic(err) // the fonts are built in
	}
	t := &typeface{font: parsed, bold: bold}
	for r := range t.ascii {
		t.ascii[r] = t.measure(rune(r))
	}
	return t
}

// advance is a letter's width, in ems.
func (t *typeface) advance(r rune) float64 {
	if r <= unicode.MaxASCII {
		return t.ascii[r]
	}
	if known, ok := t.other.Load(r); ok {
		return known.(float64)
	}
	width := t.measure(r)
	t.other.Store(r, width)
	return width
}

func (t *typeface) width(text string) float64 {
	width := 0.0
	for _, r := range text {
		width += t.advance(r)
	}
	return width
}

func (t *typeface) measure(r rune) float64 {
	const em = 1000
	if !unicode.IsGraphic(r) {
		return 0
	}
	index, _ := t.font.GlyphIndex(nil, r)
	if index == 0 {
		return fallbackAdvance(r)
	}
	advance, _ := t.font.GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)
	return float64(advance) / 64 / em
}

// bake draws a letter whose baseline starts at (shift, 0).
func (t *typeface) bake(r rune, size, shift float64) *image.Alpha {
	if !unicode.IsGraphic(r) {
		return &image.Alpha{}
	}
	if !holds(t.font, r) {
		return bakeFallback(r, size, shift, t.bold)
	}
	return bakeFrom(t.font, r, size, shift)
}

func bakeFrom(source *opentype.Font, r rune, size, shift float64) *image.Alpha {
	face, _ := opentype.NewFace(source, &opentype.FaceOptions{Size: size, DPI: 72}) // it has no way to fail
	area, ink, from, _, ok := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(shift * 64)}, r)
	mask := image.NewAlpha(area)
	if ok {
		draw.Draw(mask, area, ink, from, draw.Src)
	}
	return mask
}

func holds(font *opentype.Font, r rune) bool {
	if font == nil {
		return false
	}
	index, _ := font.GlyphIndex(nil, r)
	return index != 0
}
