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

// chineseNote is a file that names the font that best gave for Chinese at an earlier start. Even with its own cache,
// fontscan takes as long as a fifth of the start.
type chineseNote struct {
	installed func() []fontscan.Footprint
	cache     string
	weight    int
}

func (n chineseNote) path() string {
	return filepath.Join(n.cache, fmt.Sprintf("chinese-%d.json", n.weight))
}

// font scans only if the note is of no use. An old one will do for this start.
func (n chineseNote) font() *font {
	var at fontscan.Location
	if data, err := os.ReadFile(n.path()); err == nil && json.Unmarshal(data, &at) == nil {
		if f := openOnce(at, openChinese); f != nil && f.has(chineseLetter) {
			return f
		}
	}
	return n.write()
}

// renew scans if the note is old.
func (n chineseNote) renew() {
	if info, err := os.Stat(n.path()); err == nil && time.Since(info.ModTime()) > rememberFor {
		n.write()
	}
}

func (n chineseNote) write() *font {
	f := best(n.installed(), chineseLetter, n.weight)
	if f != nil {
		data, _ := json.Marshal(f.location)     // it is plain data
		_ = os.WriteFile(n.path(), data, 0o644) // else the next start scans again
	}
	return f
}
