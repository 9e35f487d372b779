//go:build !js

package typeface

import (
	"image"
	"image/color"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/gofont/goregular"

	"snake/internal/windowtest"
)

func TestMain(m *testing.M) { os.Exit(windowtest.Main(m)) }

func plain() *Typeface { return &Typeface{ttf: goregular.TTF, weight: 400} }

// withSystemFonts is a typeface that has found the fonts for a text.
func withSystemFonts(t *testing.T, text string) *Typeface {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	UseSystemFonts("")
	t.Cleanup(func() { installed = nil })
	face := plain()
	for face.Width(text); searches > 0; Refresh() {
		time.Sleep(time.Millisecond)
	}
	for _, r := range text {
		if f := face.fontOf(r); r > 0x500 && !isAttached(r) && f == face.standIn(r) {
			t.Skipf("the system has no font for %c; .ci/run installs one", r)
		}
	}
	return face
}

// inked is the columns in which a line leaves ink, and whether any of it is in colour.
func inked(t *testing.T, face *Typeface, line string) (columns []int, colored bool) {
	const width, height = 400, 60
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	windowtest.Frame(t, func() {
		dst := ebiten.NewImage(width, height)
		face.Draw(dst, line, image.Pt(4, 44), 40, color.RGBA{255, 255, 255, 255})
		dst.ReadPixels(pixels.Pix)
	})
	for x := range width {
		for y := range height {
			if c := pixels.RGBAAt(x, y); c.A > 60 {
				columns, colored = append(columns, x), colored || c.R != c.B
			}
		}
	}
	return slices.Compact(columns), colored
}

func TestALetterThatNoFontHasIsAVisibleStandIn(t *testing.T) {
	for _, line := range []string{"蛇", "م", "ह", "😀"} {
		if columns, _ := inked(t, plain(), line); len(columns) < 10 || plain().Width(line) < 0.3 {
			t.Errorf("%s is %.2f wide, with ink in %d columns", line, plain().Width(line), len(columns))
		}
	}
}

func TestControlCharactersTakeNoRoom(t *testing.T) {
	clean, _ := inked(t, plain(), "ab")
	if got, _ := inked(t, plain(), "a\n\x1b\u0085b"); !slices.Equal(got, clean) || plain().Width("a\n\x1b\u0085b") != plain().Width("ab") {
		t.Error("they changed the line")
	}
}

func TestChineseIsAsWideInAnyFont(t *testing.T) {
	const line = "贪吃蛇，第 1 关"
	if got, want := withSystemFonts(t, line).Width(line), plain().Width(line); got != want {
		t.Errorf("it is %v ems, and %v in the stand-in", got, want)
	}
}

func TestArabicIsJoined(t *testing.T) {
	const name = "محمد"
	columns, _ := inked(t, withSystemFonts(t, name), name)
	if span := columns[len(columns)-1] - columns[0] + 1; len(columns) != span {
		t.Errorf("%d of its %d columns have ink", len(columns), span)
	}
}

func TestHebrewWordsRunFromTheRight(t *testing.T) {
	const name = "ששש ו" // a wide word, and a narrow one that belongs on its left
	columns, _ := inked(t, withSystemFonts(t, name), name)
	widest, at := 0, 0
	for i := range columns[1:] {
		if gap := columns[i+1] - columns[i]; gap > widest {
			widest, at = gap, i
		}
	}
	if at > len(columns)/3 {
		t.Errorf("the space comes after %d of %d columns", at, len(columns))
	}
}

func TestAHindiConjunctIsOneLetter(t *testing.T) {
	const conjunct = "क्ष"
	face := withSystemFonts(t, conjunct)
	if got, apart := face.Width(conjunct), face.Advance('क')+face.Advance('ष'); got > apart*0.75 {
		t.Errorf("it is %.2f ems, and its parts %.2f", got, apart)
	}
}

func TestAnEmojiIsInColor(t *testing.T) {
	if _, colored := inked(t, withSystemFonts(t, "🐍"), "🐍"); !colored {
		t.Error("it is not")
	}
}

func TestAShapedNameStaysWithinItsMeasuredWidth(t *testing.T) {
	const name, size = "ששששששששששששששששש", 12.1
	face, pixels := withSystemFonts(t, name), image.NewRGBA(image.Rect(0, 0, 400, 20))
	windowtest.Frame(t, func() {
		dst := ebiten.NewImage(400, 20)
		face.Draw(dst, name, image.Pt(0, 15), size, color.RGBA{255, 255, 255, 255})
		dst.ReadPixels(pixels.Pix)
	})
	for x := int(face.Width(name)*size) + 2; x < 400; x++ {
		if pixels.RGBAAt(x, 12).A > 0 {
			t.Fatalf("there is ink at %d, past %.0f", x, face.Width(name)*size)
		}
	}
}
