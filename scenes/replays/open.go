package replays

import (
	"errors"
	"io/fs"
	"time"

	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/internal/textfile"
	"snake/scenes/shell"
)

// OpenFile makes the viewer for a replay's file.
func OpenFile(app *shell.App, path string) (shell.Scene, error) {
	r, err := replay.ReadFile(path)
	if err != nil {
		return nil, errors.New(Problem(err))
	}
	return NewViewer(app, r)
}

// WatchRound opens the replay of a round, by its ID.
func WatchRound(app *shell.App, id string) {
	r, err := app.Replays.ReadRound(id)
	watchRead(app, r, err)
}

func watchFile(app *shell.App, file archive.Entry) {
	r, err := app.Replays.Read(file)
	watchRead(app, r, err)
}

func watchRead(app *shell.App, r *replay.Replay, err error) {
	if err != nil {
		app.Notify(Problem(err))
		return
	}
	Watch(app, r)
}

// Watch opens the viewer, or says why not and returns nil.
func Watch(app *shell.App, r *replay.Replay) *Viewer {
	v, err := NewViewer(app, r)
	if err != nil {
		app.Notify(Problem(err))
		return nil
	}
	app.Push(v)
	return v
}

// WatchCrash shows the last seconds of a round slowly, and comes back.
func WatchCrash(app *shell.App, r *replay.Replay, beat time.Duration) {
	if v := Watch(app, r); v != nil {
		v.crashOnly, v.playback.Speed = true, crashSpeed
		v.playback.Seek(r.Steps - int(LeadIn/beat))
	}
}

// Problem says in the player's language why a replay cannot be shown.
func Problem(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return lang.T("This round's replay is no longer there")
	case errors.Is(err, archive.ErrHeld):
		return lang.T("Another copy of the game has taken this round")
	case errors.Is(err, replay.ErrNotReplay):
		return lang.T("This file is not a replay")
	case errors.Is(err, replay.ErrDamaged), errors.Is(err, replay.ErrDiverged):
		return lang.T("This replay is damaged: it has been cut short or altered")
	}
	return lang.T("Cannot open the replay: %s", textfile.Printable(err.Error()))
}
