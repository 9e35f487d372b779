package scenes

import (
	"errors"
	"io/fs"
	"time"

	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/internal/textfile"
)

func init() {
	openers[replay.Extension] = func(app *App, path string) (Scene, error) {
		r, err := replay.ReadFile(path)
		if err != nil {
			return nil, errors.New(replayProblem(err))
		}
		return Watch(app, r)
	}
}

// Watch is the screen that shows a replay.
func Watch(app *App, r *replay.Replay) (Scene, error) { return newViewer(app, r) }

// watchRound opens the replay of a round, by its ID.
func watchRound(app *App, id string) {
	r, err := app.Replays.ReadRound(id)
	watchRead(app, r, err)
}

func watchFile(app *App, file archive.Entry) {
	r, err := app.Replays.Read(file)
	watchRead(app, r, err)
}

func watchRead(app *App, r *replay.Replay, err error) {
	if err != nil {
		app.Notify(replayProblem(err))
		return
	}
	watch(app, r)
}

// watch opens the viewer, or says why not and returns nil.
func watch(app *App, r *replay.Replay) *viewer {
	v, err := newViewer(app, r)
	if err != nil {
		app.Notify(replayProblem(err))
		return nil
	}
	app.Push(v)
	return v
}

// watchCrash shows the last seconds of a round slowly, and comes back.
func watchCrash(app *App, r *replay.Replay, beat time.Duration) {
	if v := watch(app, r); v != nil {
		v.crashOnly, v.playback.Speed = true, crashSpeed
		v.playback.Seek(r.Steps - int(leadIn/beat))
	}
}

// replayProblem says in the player's language why a replay cannot be shown.
func replayProblem(err error) string {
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
