//go:build !js

package typeface

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-text/typesetting/fontscan"
)

func TestAStartInChineseScansOnlyIfItsNoteIsOfNoUse(t *testing.T) {
	want := withSystemFonts(t, string(chineseLetter)).fontOf(chineseLetter)
	cache := t.TempDir()
	note := filepath.Join(cache, "chinese-400.json")
	write := func(text string) error { return os.WriteFile(note, []byte(text), 0o600) }
	for _, start := range []struct {
		name   string
		before func() error
		scans  bool
	}{
		{"the first", func() error { return nil }, true},
		{"the second", func() error { return nil }, false},
		{"with a torn note", func() error { return write(`{"Fi`) }, true},
		{"with the font removed", func() error { return write(`{"File": "gone.ttc"}`) }, true},
		{"with an old note", func() error { return os.Chtimes(note, time.Time{}, time.Now().Add(-2*rememberFor)) }, true},
		{"the next", func() error { return nil }, false},
	} {
		if err := start.before(); err != nil {
			t.Fatal(err)
		}
		scanned := false
		got := rememberedChinese(func() []fontscan.Footprint { scanned = true; return installed() }, cache, 400)
		if got != want || scanned != start.scans {
			t.Errorf("%s: scanned is %v, and the font is %+v", start.name, scanned, got)
		}
	}
}
