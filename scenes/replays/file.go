package replays

import (
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay/archive"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// File is a stored replay that the player can star. The star changes at
// once, and changes back if the file cannot be moved.
type File struct {
	listed  archive.Entry
	starred atomic.Bool
}

// NewFile starts from the file as it was listed.
func NewFile(listed archive.Entry) *File {
	r := &File{listed: listed}
	r.starred.Store(listed.Kept)
	return r
}

// entry is the file as it is now.
func (r *File) entry() archive.Entry {
	e := r.listed
	e.Kept = r.starred.Load()
	return e
}

func (r *File) toggleStar(app *shell.App) {
	was := r.starred.Load()
	r.starred.Store(!was)
	app.Replays.Keep(r.listed.Name, !was, func() { r.starred.Store(was) })
}

// StarHint is the key that stars the replay, under a label, or takes its star away.
func (r *File) StarHint(app *shell.App, label string) ui.Hint {
	if r.starred.Load() {
		label = lang.T("Unstar")
	}
	return ui.Key(ebiten.KeyK, controls.PadX, label, func() { r.toggleStar(app) })
}
