package shell

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
)

// Opener makes the screen for a file.
type Opener func(path string) (Scene, error)

// Openers holds an Opener for each extension, in lower case with its dot.
type Openers map[string]Opener

func (o Openers) open(path string) (Scene, error) {
	open, known := o[strings.ToLower(filepath.Ext(path))]
	if !known {
		kinds := strings.Join(slices.Sorted(maps.Keys(o)), " ")
		return nil, lang.Errorf("Cannot open %s. The game opens these kinds of file: %s", filepath.Base(path), kinds)
	}
	return open(path)
}

// firstPath is the path of the first of the dropped files, or "".
func firstPath(dropped fs.FS) (string, error) {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		return "", err
	}
	if file, ok := entries[0].(ebiten.AbsPather); ok {
		return file.AbsPath(), nil
	}
	return "", nil
}
