// Package typeface measures and draws a line of text. It is set in the Go fonts, and whatever they lack in the
// system's. Ebitengine's text package does the shaping and drawing on a desktop, and the browser does in a page.
//
// Only the game's own goroutine may call it.
package typeface

import (
	"image"
	"image/color"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// Typeface is Regular or Bold.
type Typeface struct {
	ttf    []byte
	weight int

	// Every tick measures the whole screen, so widths are kept.
	ascii   [unicode.MaxASCII + 1]float64
	letters map[rune]letter
	shaped  map[string]float64

	fonts
}

// The typefaces.
var (
	Regular = &Typeface{ttf: goregular.TTF, weight: 400}
	Bold    = &Typeface{ttf: gobold.TTF, weight: 700}
)

type letter struct {
	advance float64
	shaped  bool // its width depends on its neighbours
}

const (
	firstEmoji   = 0x1f000 // of those that combine
	measuredSize = 1000
	maxKept      = 4000
)

// Advance is the width of a letter that stands alone, in ems.
func (t *Typeface) Advance(r rune) float64 { return t.letter(r).advance }

// Width is that of a line, in ems.
func (t *Typeface) Width(line string) (width float64) {
	for _, r := range line {
		l := t.letter(r)
		if l.shaped {
			return t.shapedWidth(line)
		}
		width += l.advance
	}
	return width
}

// Draw draws a line whose baseline starts at a point, with an em of so many pixels.
func (t *Typeface) Draw(dst *ebiten.Image, line string, at image.Point, size float64, ink color.RGBA) {
	t.draw(dst, withoutControls(line), at, size, ink)
}

func withoutControls(line string) string {
	if !strings.ContainsFunc(line, unicode.IsControl) {
		return line
	}
	return strings.Join(strings.FieldsFunc(line, unicode.IsControl), "")
}

func (t *Typeface) letter(r rune) letter {
	if r <= unicode.MaxASCII {
		if t.ascii[r] == 0 && unicode.IsGraphic(r) {
			t.ascii[r] = t.measure(string(r))
		}
		return letter{advance: t.ascii[r]}
	}
	return kept(&t.letters, r, func() letter {
		alone := r < firstEmoji && unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Han, unicode.Common)
		return letter{t.measure(withoutControls(string(r))), !alone}
	})
}

func (t *Typeface) shapedWidth(line string) float64 {
	return kept(&t.shaped, line, func() float64 { return t.measure(withoutControls(line)) })
}

// kept is a map's value, which is made on first need. A map that has grown large starts afresh.
func kept[K comparable, V any](values *map[K]V, key K, create func() V) V {
	value, ok := (*values)[key]
	if !ok {
		if value = create(); *values == nil || len(*values) >= maxKept {
			*values = map[K]V{}
		}
		(*values)[key] = value
	}
	return value
}
