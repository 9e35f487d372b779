package scenes

import (
	"slices"

	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/scenes/ui"
)

// OpenRound makes the scene of a new round. devices has an entry for each
// person, in order; nil gives the usual keys.
func OpenRound(app *App, setup match.Setup, devices [][]controls.Device) (Scene, error) {
	return OpenRecordedRound(app, setup, devices, nil)
}

// OpenRecordedRound is OpenRound, and hands over the replay whenever the round is left or ends.
func OpenRecordedRound(app *App, setup match.Setup, devices [][]controls.Device, keep func(*replay.Replay)) (Scene, error) {
	setup.Seats = slices.Clone(setup.Seats)
	if devices == nil { // else the lobby, or the round before, has settled the colours
		setup = app.inOwnColor(setup)
	}
	if first := slices.IndexFunc(setup.Seats, match.Seat.Human); first >= 0 && setup.Seats[first].Name == "" {
		setup.Seats[first].Name = app.Settings.Name
	}
	recorder, err := replay.Record(setup)
	if err != nil {
		return nil, err
	}
	p, err := beginPlay(app, recorder, roundNotes{Devices: devices})
	if err != nil {
		return nil, err
	}
	p.saved.OnStop = keep
	return p.scene(), nil
}

// beginPlay gives a round an ID of its own.
func beginPlay(app *App, recorder *replay.Recorder, notes roundNotes) (*play, error) {
	recorder.Played = app.Now
	return newPlay(app, recorder, app.Replays.Begin(app.Now, recorder.Match.Setup, notes.encode()), notes)
}

func newPlay(app *App, recorder *replay.Recorder, saved *archive.Round, notes roundNotes) (*play, error) {
	r, err := newRound(app, recorder, saved, notes.Devices)
	if err != nil {
		return nil, err
	}
	if notes.Rival != "" {
		r.summonGhost(notes.Rival)
	}
	p := &play{round: r, last: app.Now}
	if stage, ok := campaign.StageOf(r.setup()); ok && app.progress.Open(stage) {
		p.stage, p.best = &stage, 0 // a stage is rated by time, not by points
	}
	return p, nil
}

// Play is OpenRound with the usual keys, or a screen that says why there is no round.
func Play(app *App, setup match.Setup) Scene { return playWith(app, setup, nil) }

func playWith(app *App, setup match.Setup, devices [][]controls.Device) Scene {
	scene, err := OpenRound(app, setup, devices)
	if err != nil {
		return refusal{app, err}
	}
	return scene
}

// refusal is the screen of a round that could not be opened.
type refusal struct {
	app   *App
	cause error
}

func (r refusal) Update(f *ui.Frame) {
	f.Paragraph(f.Page(lang.T("This round cannot be played"), r.app.Pop), r.cause.Error(), ui.Style{Color: f.Colors.Warning})
}
