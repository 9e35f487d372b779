package scenes

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
)

// opener makes the screen for a file that was dropped on the window.
type opener func(app *App, path string) (Scene, error)

// openers holds an opener for each extension, in lower case with its dot. The
// file of the screen that opens a kind of file adds it, in an init function.
var openers = map[string]opener{}

// openDropped opens the first of the files.
func (a *App) openDropped(files fs.FS) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		a.Notify(err.Error())
		return
	}
	if len(entries) == 0 {
		return
	}
	if file, ok := entries[0].(ebiten.AbsPather); ok {
		a.open(file.AbsPath())
	}
}

func (a *App) open(file string) {
	open, known := openers[strings.ToLower(filepath.Ext(file))]
	if !known {
		kinds := strings.Join(slices.Sorted(maps.Keys(openers)), " ")
		a.Notify(lang.T("Cannot open %s. The game opens these kinds of file: %s", filepath.Base(file), kinds))
		return
	}
	scene, err := open(a, file)
	if err != nil {
		a.Notify(err.Error())
		return
	}
	a.frame.Dismiss()
	a.Push(scene)
}
