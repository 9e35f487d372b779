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
		scans  string // "before" the font is given, "after" that, or never
	}{
		{"the first", func() error { return nil }, "before"},
		{"the second", func() error { return nil }, ""},
		{"with a torn note", func() error { return write(`{"Fi`) }, "before"},
		{"with the font removed", func() error { return write(`{"File": "gone.ttc"}`) }, "before"},
		{"with an old note", func() error { return os.Chtimes(note, time.Time{}, time.Now().Add(-2*rememberFor)) }, "after"},
		{"the next", func() error { return nil }, ""},
	} {
		if err := start.before(); err != nil {
			t.Fatal(err)
		}
		scanned, now := "", "before"
		n := chineseNote{func() []fontscan.Footprint { scanned += now; return installed() }, cache, 400}
		got := n.font()
		now = "after"
		n.renew()
		if got != want || scanned != start.scans {
			t.Errorf("%s: scanned is %q, and the font is %+v", start.name, scanned, got)
		}
	}
}
