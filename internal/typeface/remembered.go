//go:build !js

package typeface

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/go-text/typesetting/fontscan"
)

// rememberFor is how long it takes the game to notice that a better font has been installed.
const rememberFor = 7 * 24 * time.Hour

// rememberedChinese is the font that best gave for Chinese at an earlier start. Even with its own cache,
// fontscan takes as long as a fifth of the start.
func rememberedChinese(installed func() []fontscan.Footprint, cache string, weight int) *font {
	note := filepath.Join(cache, fmt.Sprintf("chinese-%d.json", weight))
	if at, ok := readLocation(note); ok {
		if f := openOnce(at, openChinese); f != nil && f.has(chineseLetter) {
			return f
		}
	}
	f := best(installed(), chineseLetter, weight)
	if f != nil {
		data, _ := json.Marshal(f.location) // it is plain data
		_ = os.WriteFile(note, data, 0o644) // else the next start scans again
	}
	return f
}

func readLocation(note string) (at fontscan.Location, ok bool) {
	info, err := os.Stat(note)
	if err != nil || time.Since(info.ModTime()) > rememberFor {
		return at, false
	}
	data, err := os.ReadFile(note)
	return at, err == nil && json.Unmarshal(data, &at) == nil
}
