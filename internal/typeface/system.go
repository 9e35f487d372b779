//go:build !js

package typeface

import (
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// The system's fonts are scanned only once a text needs one, and in the background, as that can take seconds.
var (
	installed func() []fontscan.Footprint // nil until UseSystemFonts
	found     = make(chan finding, maxSearches)
	searches  int

	opening sync.Mutex
	opened  = map[fontscan.Location]*font{}
)

// maxSearches is more than the different letters of any screen.
const maxSearches = 1000

// afterStart is how long work that can wait leaves the processor to the opening window.
const afterStart = time.Second

// chineseLetter is in every font for Chinese.
const chineseLetter = '一'

type finding struct {
	typeface *Typeface
	letter   rune
	font     *font // nil if there is none
}

// UseSystemFonts lets letters come from the system's fonts, and starts to load the fonts of the first screen, given a sample of it.
// Without it they are all stand-ins, so a test is the same on every machine.
func UseSystemFonts(sample string) {
	for _, t := range []*Typeface{Regular, Bold} {
		go t.ownFont()
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return
	}
	cache = filepath.Join(cache, "raspberry-snake")
	scan := sync.OnceValue(func() []fontscan.Footprint {
		all, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), cache) // stand-ins show if there are none
		// The scan reads one font whole, to see that it can. Left alone, Go would keep those 20 MB for minutes.
		time.AfterFunc(time.Second, debug.FreeOSMemory)
		return all
	})
	installed = scan
	if strings.ContainsFunc(sample, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		for _, t := range []*Typeface{Regular, Bold} {
			t.chosen = map[rune]*font{chineseLetter: nil}
			searches++
			note := chineseNote{scan, cache, t.weight}
			go func() {
				found <- finding{t, chineseLetter, note.font()}
				time.AfterFunc(afterStart, note.renew)
			}()
		}
	}
}

func search(t *Typeface, r rune) (started bool) {
	if installed == nil || searches == maxSearches {
		return false
	}
	searches++
	go func(installed func() []fontscan.Footprint) { found <- finding{t, r, best(installed(), r, t.weight)} }(installed)
	return true
}

// Refresh takes in the fonts that have been found, and reports whether any text may look different now.
func Refresh() (changed bool) {
	for ; len(found) > 0; searches-- {
		f := <-found
		t := f.typeface
		if t.chosen[f.letter] = f.font; f.font == nil {
			t.chosen[f.letter] = t.standIn(f.letter)
		} else if !slices.Contains(t.system, f.font) {
			t.system = append(t.system, f.font)
		}
		t.letters, t.shaped, changed = nil, nil, true
	}
	return changed
}

// preferred are parts of the names of families that suit the Go fonts, the best first.
// Chinese, Japanese and Korean fonts draw the same letters differently, and the game's Chinese is simplified.
var preferred = []string{
	"coloremoji", "emoji", "sanscjksc", "sanssc", "yahei", "pingfangsc", "hiraginosansgb", "wenquanyi",
	"notosans", "segoeui", "nirmala", "leelawadee", "sans",
}

// best opens the font that suits a letter most, of those that can be read.
func best(all []fontscan.Footprint, r rune, weight int) *font {
	candidates := slices.DeleteFunc(slices.Clone(all), func(f fontscan.Footprint) bool {
		return !f.Runes.Contains(r) || f.Aspect.Style != gotext.StyleNormal || strings.Contains(f.Family, "lastresort")
	})
	cost := func(f fontscan.Footprint) float64 {
		rank := slices.IndexFunc(preferred, func(part string) bool { return strings.Contains(f.Family, part) })
		if rank < 0 {
			rank = len(preferred)
		}
		return float64(rank) + math.Abs(float64(f.Aspect.Weight)-float64(weight))/1000 + math.Abs(float64(f.Aspect.Stretch)-1)/10
	}
	slices.SortStableFunc(candidates, func(a, b fontscan.Footprint) int { return cmp.Compare(cost(a), cost(b)) })

	for _, candidate := range candidates {
		open := func(file *os.File, index int) *font { return openShaping(file, index, candidate.Runes) }
		if candidate.Runes.Contains(chineseLetter) {
			open = openChinese
		}
		if f := openOnce(candidate.Location, open); f != nil {
			return f
		}
	}
	return nil
}

// openOnce gives nil for a font that cannot be read.
func openOnce(at fontscan.Location, open func(file *os.File, index int) *font) *font {
	opening.Lock()
	defer opening.Unlock()
	return kept(&opened, at, func() *font {
		file, err := os.Open(at.File)
		if err != nil {
			return nil
		}
		f := open(file, int(at.Index))
		if f != nil {
			f.location = at
		}
		return f
	})
}

func openShaping(file *os.File, index int, letters fontscan.RuneSet) *font {
	defer func() { _ = file.Close() }() // it was only read
	sources, err := text.NewGoTextFaceSourcesFromCollection(file)
	if err != nil || index >= len(sources) {
		return nil
	}
	shaping := shapingFont(sources[index], letters.Contains)
	shaping.joins = true
	return shaping
}

// openChinese leaves the file open, and keeps only the letters in use. They need no shaping, for which a font is kept whole: 16 MB or more.
func openChinese(file *os.File, index int) *font {
	var parsed *opentype.Font
	collection, err := opentype.ParseCollectionReaderAt(file)
	if err == nil {
		parsed, err = collection.Font(index)
	}
	if err != nil {
		_ = file.Close() // it was only read
		return nil
	}
	// Reading it through puts it in the system's cache, so that no frame waits for the disk to give a letter.
	time.AfterFunc(afterStart, func() { _, _ = io.Copy(io.Discard, io.NewSectionReader(file, 0, math.MaxInt64)) })

	var faces map[float64]*text.GoXFace
	faceAt := func(size float64) *text.GoXFace {
		const mostSizes = 64 // resizing the window goes through many
		if len(faces) > mostSizes {
			clear(faces)
		}
		return kept(&faces, size, func() *text.GoXFace {
			face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72}) // it has no way to fail
			return text.NewGoXFace(face)
		})
	}
	return &font{
		has:   lettersOf(parsed),
		face:  func(size float64) (text.Face, float64) { return faceAt(size), 1 },
		paint: func(r rune, size float64) text.Glyph { return paintGlyph(faceAt(size), r) },
	}
}

// paintGlyph reads a letter's outline once, where text.AppendGlyphs would read it twice.
func paintGlyph(face *text.GoXFace, r rune) text.Glyph {
	area, mask, _, _, ok := face.UnsafeInternal().Glyph(fixed.Point26_6{}, r)
	if !ok || area.Empty() {
		return text.Glyph{}
	}
	return text.Glyph{Image: ebiten.NewImageFromImage(mask), X: float64(area.Min.X), Y: math.Floor(face.Metrics().HAscent) + float64(area.Min.Y)}
}
