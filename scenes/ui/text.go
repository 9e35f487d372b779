package ui

import (
	"cmp"
	"image/color"
	"iter"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/typeface"
)

// The sizes of text, in units. Chinese cannot be read below Small in the least window.
const (
	Small  = 15
	Medium = 17
	Body   = 19
	Large  = 24
	Title  = 32
	Huge   = 56
)

// Align places text across its area.
type Align uint8

// The alignments.
const (
	Start Align = iota
	Center
	End
)

// Style is how text looks. The zero Style is Body text in the theme's colour.
type Style struct {
	Size  float64
	Bold  bool
	Align Align
	Color color.Color
}

const (
	lineHeight = 1.35
	ellipsis   = "…"
	slack      = 0.01 // lets text fit an area that was cut to its own width
)

func typefaceOf(bold bool) *typeface.Typeface {
	if bold {
		return typeface.Bold
	}
	return typeface.Regular
}

func (s Style) size() float64 { return cmp.Or(s.Size, Body) }

// smallest is how far the text may shrink before it is cut short.
func (f *Frame) smallest(s Style) float64 {
	least := float64(Small)
	if f.Touch() {
		least = 13 // a unit is larger there than in the least window
	}
	return min(s.size(), max(s.size()*0.7, least))
}

// Width is how wide one line of text is.
func (s Style) Width(text string) float64 { return typefaceOf(s.Bold).Width(text) * s.size() }

// Cut is as much of a line as fits a width, for a text that is shown whole elsewhere.
func (s Style) Cut(text string, width float64) string {
	if s.Width(text) <= width+slack {
		return text
	}
	return text[:s.fitting(text, width-s.Width(ellipsis))] + ellipsis
}

// Height is how tall a paragraph is at a width.
func (s Style) Height(text string, width float64) float64 {
	height := 0.0
	for range s.lines(text, width) {
		height += s.size() * lineHeight
	}
	return height
}

// Text shows one line, in the middle of the area's height. Text that is too
// wide shrinks a little, and is then cut short and listed in Overflows.
func (f *Frame) Text(r Rect, text string, style Style) {
	if width := style.Width(text); width > r.W+slack {
		style.Size = max(math.Floor(style.size()*r.W/width), f.smallest(style))
		if style.Width(text) > r.W+slack {
			f.overflows = append(f.overflows, text)
			text = style.Cut(text, r.W)
		}
	}
	width := style.Width(text)
	line := Rect{r.X + (r.W-width)*float64(style.Align)/2, r.Y + (r.H-style.size())/2, width, style.size()}
	ink := f.Colors.Text
	if style.Color != nil {
		ink = rgba(style.Color)
	}
	f.mark(mark{shape: letters, area: f.Pixels(line), color: ink, text: text, size: style.size() * f.scale, bold: style.Bold})
}

// Paragraph shows wrapped text from the top of the area, and returns the height that it took.
func (f *Frame) Paragraph(r Rect, text string, style Style) float64 {
	for least := f.smallest(style); style.size() > least && style.Height(text, r.W) > r.H+slack; {
		style.Size = max(style.size()-1, least)
	}
	top, pitch := r.Y, style.size()*lineHeight
	for line, rest := range style.lines(text, style.measure(text, r)) {
		if rest != "" && r.H+slack < 2*pitch {
			f.overflows = append(f.overflows, text)
			f.Text(r.CutTop(pitch), line[:style.fitting(line, r.W-style.Width(ellipsis))]+ellipsis, style)
			break
		}
		f.Text(r.CutTop(pitch), line, style)
	}
	return r.Y - top
}

// CenteredParagraph is Paragraph in the middle of the area, both ways.
func (f *Frame) CenteredParagraph(r Rect, text string, style Style) {
	style.Align = Center
	f.Paragraph(r.Centered(r.W, min(style.Height(text, r.W), r.H)), text, style)
}

// measure is the width at which a paragraph wraps. A centred one is narrowed
// until its lines are about even, so that none is left with a single word.
func (s Style) measure(text string, r Rect) float64 {
	width, height := r.W, s.Height(text, r.W)
	if s.Align != Center || height > r.H+slack || s.Width(text) <= r.W {
		return width
	}
	for step := r.W / 4; step > s.size()/2; step /= 2 {
		if s.Height(text, width-step) == height {
			width -= step
		}
	}
	return width
}

// fitting is how many bytes of the text fit a width.
func (s Style) fitting(text string, width float64) int {
	face := typefaceOf(s.Bold)
	for at, r := range text {
		if width -= face.Advance(r) * s.size(); width < -slack {
			return at
		}
	}
	return len(text)
}

// lines yields each line of the wrapped text, and the text after it.
func (s Style) lines(text string, width float64) iter.Seq2[string, string] {
	return func(yield func(line, rest string) bool) {
		for text != "" {
			line, rest, _ := strings.Cut(text, "\n")
			if fits := s.fitting(line, width); fits < len(line) {
				end := lastBreak(line, fits)
				line, rest = strings.TrimRight(line[:end], " "), strings.TrimLeft(text[end:], " ")
			}
			if text = rest; !yield(line, rest) {
				return
			}
		}
	}
}

// lastBreak is the last place up to limit where a line may end: at a space, within
// a path, or before a Chinese character, so that punctuation never starts a line.
// Chinese has no spaces between words, so the end of a clause is best if it is near.
func lastBreak(line string, limit int) int {
	found, clause := 0, 0
	for at, r := range line {
		if at > limit {
			break
		}
		if r == ' ' && !strings.HasPrefix(line[at:], " ·") || r == '/' || r == '\\' || r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) {
			found = at
			if before, _ := utf8.DecodeLastRuneInString(line[:at]); 3*at >= 2*limit && strings.ContainsRune("，。：；！？、", before) {
				clause = at
			}
		}
	}
	_, first := utf8.DecodeRuneInString(line)
	return cmp.Or(clause, found, limit, first)
}
