package scenes

import (
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay/archive"
	"snake/scenes/ui"
)

// replayFile is a stored replay that the player can star. The star changes at
// once, and changes back if the file cannot be moved.
type replayFile struct {
	listed  archive.Entry
	starred atomic.Bool
}

func newReplayFile(listed archive.Entry) *replayFile {
	r := &replayFile{listed: listed}
	r.starred.Store(listed.Kept)
	return r
}

// entry is the file as it is now.
func (r *replayFile) entry() archive.Entry {
	e := r.listed
	e.Kept = r.starred.Load()
	return e
}

func (r *replayFile) toggleStar(app *App) {
	was := r.starred.Load()
	r.starred.Store(!was)
	app.Replays.Keep(r.listed.Name, !was, func() { r.starred.Store(was) })
}

func (r *replayFile) starHint(app *App, label string) ui.Hint {
	if r.starred.Load() {
		label = lang.T("Unstar")
	}
	return ui.Key(ebiten.KeyK, controls.PadX, label, func() { r.toggleStar(app) })
}
