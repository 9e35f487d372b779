//go:build !js

package ui

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

func TestTheFirstFileThatIsAFontIsUsed(t *testing.T) {
	dir := t.TempDir()
	for name, data := range map[string][]byte{"a.ttc": []byte("no font"), "b.ttc": gomono.TTF} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if firstFont([]string{filepath.Join(dir, "a.ttc"), filepath.Join(dir, "absent")}) != nil {
		t.Error("it found a font where there is none")
	}
	if !holds(firstFont([]string{filepath.Join(dir, "absent"), filepath.Join(dir, "*.ttc")}), 'a') {
		t.Error("it missed the font")
	}
}

func TestChineseNeedsNoFontOfTheSystem(t *testing.T) {
	face := newTypeface(goregular.TTF, false)
	usual := systemFonts[false]
	defer func() { systemFonts[false] = usual }()
	systemFonts[false] = func() *opentype.Font { return nil }
	if got := face.bake('蛇', 24, 0); got.Rect == (image.Rectangle{}) || !slices.Equal(got.Pix, bakePixelLetter('蛇', 24, false).Pix) {
		t.Error("the letter is not the pixel font's")
	}
}
