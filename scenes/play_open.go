package scenes

import (
	"encoding/json"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/scenes/ui"
)

// roundNotes are what a round needs besides its setup. They are saved with a round that waits.
type roundNotes struct {
	Devices [][]controls.Device `json:"devices,omitempty"` // of each person, unless they are the usual ones
	Rival   string              `json:"rival,omitempty"`   // the ID of the round that is raced
	Seed    *uint64             `json:"seed,omitempty"`    // of every restart, if the player gave one

	trial bool // practice that is never kept to be continued
}

func (n roundNotes) encode() json.RawMessage {
	data, _ := json.Marshal(n) // plain data always encodes
	return data
}

// Launch is what the command line asks of a round besides its setup.
type Launch struct {
	// KeepSeed has every restart use the setup's seed.
	KeepSeed bool
	// OnStop, if set, is given the replay whenever the round is left or ends.
	OnStop func(*replay.Replay)
}

// OpenRound makes the scene of a round that the program starts with.
func OpenRound(app *App, setup match.Setup, launch Launch) (Scene, error) {
	var notes roundNotes
	if launch.KeepSeed {
		notes.Seed = &setup.Seed
	}
	p, err := openPlay(app, app.inOwnColor(setup), notes)
	if err != nil {
		return nil, err
	}
	p.saved.OnStop = launch.OnStop
	return p.scene(), nil
}

// start opens a new round over the present screen, with a new seed and the usual keys.
func (a *App) start(setup match.Setup) {
	a.Push(roundScene(a, a.inOwnColor(setup).Reseeded(a.Seed()), roundNotes{}))
}

// roundScene is a new round of exactly this setup, or a screen that says why there is none.
func roundScene(app *App, setup match.Setup, notes roundNotes) Scene {
	p, err := openPlay(app, setup, notes)
	if err != nil {
		return refusal{app, err}
	}
	return p.scene()
}

func openPlay(app *App, setup match.Setup, notes roundNotes) (*play, error) {
	recorder, err := replay.Record(app.underOwnName(setup.WithNewestRules()))
	if err != nil {
		return nil, err
	}
	recorder.Practice = notes.trial
	return beginPlay(app, recorder, notes)
}

// beginPlay makes a new round, with an ID of its own, of a match at any step.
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
		r.addGhost(notes.Rival)
	}
	p := &play{round: r, notes: notes, origin: originOf(app, r.setup(), notes), settings: app.Settings, last: app.Now}
	if !p.origin.hasBest() {
		p.best = 0
	}
	return p, nil
}

// refusal is the screen of a round that could not be opened.
type refusal struct {
	app   *App
	cause error
}

func (r refusal) Update(f *ui.Frame) {
	f.Paragraph(f.Page(lang.T("This round cannot be played"), r.app.Pop), r.cause.Error(), ui.Style{Color: f.Colors.Warning})
}
