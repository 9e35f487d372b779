package scenes

import (
	"encoding/json"

	"snake/internal/match"
	"snake/internal/replay"
)

// keptRound is the round that was last left unfinished, if there is one. It reads files.
func keptRound(app *App) (setup match.Setup, resume func(), ok bool) {
	for id := range app.Replays.Unfinished() {
		if sofar, err := app.Replays.ReadRound(id); err == nil {
			return sofar.Setup, func() { continueRound(app, id) }, true
		}
		if _, _, err := app.Replays.Resume(id); err != nil { // which also stops it from being offered
			app.Notify(replayProblem(err))
		}
	}
	return match.Setup{}, nil, false
}

// continueRound opens an unfinished round as it was left, paused.
func continueRound(app *App, id string) {
	saved, sofar, err := app.Replays.Resume(id)
	if err != nil {
		app.Notify(replayProblem(err))
		app.refresh()
		return
	}
	(&catchUp{
		step: sofar.Steps,
		arrive: func(recorder *replay.Recorder) error {
			var notes roundNotes
			if err := json.Unmarshal(saved.Notes(), &notes); err != nil {
				return err
			}
			recorder.Match.Setup.Seats = saved.Seats(sofar)
			p, err := newPlay(app, recorder, saved, notes)
			if err != nil {
				return err
			}
			p.continued = true
			if p.enter(paused); recorder.Match.Over() {
				p.finish() // the game was stopped as it saved the end
			}
			app.Push(p.scene())
			return nil
		},
		fail: func(err error) {
			saved.Refuse(err)
			app.Notify(replayProblem(err))
			app.refresh()
		},
		cancel: func() { saved.Leave(sofar) },
	}).start(app, sofar)
}
