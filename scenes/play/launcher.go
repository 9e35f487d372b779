package play

import (
	"encoding/json"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/series"
	"snake/scenes/replays"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// Scene is a screen that runs a round. A type is one by embedding a *Loop and having an Update.
type Scene interface {
	shell.Scene
	RoundLoop() *Loop
}

// Launcher opens rounds. A screen that starts them is given one.
type Launcher struct {
	App *shell.App
	// SceneFor makes the scene that runs a round.
	SceneFor func(*Round) (Scene, error)
	// LobbyFor makes the lobby of a setup. The screens that lead there cannot import it, since it leads to them.
	LobbyFor func(match.Setup) shell.Scene
	// OriginOf gives the origin of any round that is not a trial.
	OriginOf func(match.Setup) Origin
}

// roundNotes are what a round needs besides its setup. They are saved with a round that waits.
type roundNotes struct {
	Devices [][]controls.Device `json:"devices,omitempty"` // of each person, unless they are the usual ones
	Rival   string              `json:"rival,omitempty"`   // the ID of the round that is raced
	Seed    *uint64             `json:"seed,omitempty"`    // of every restart, if the player gave one
	Series  *series.Series      `json:"series,omitempty"`  // as it stood before this round

	trial Origin    // nil unless the round is a trial
	room  *roomLoop // nil unless it is a room's
}

func (n roundNotes) isTrial() bool { return n.trial != nil }

func (n roundNotes) encode() json.RawMessage {
	data, _ := json.Marshal(n) // plain data always encodes
	return data
}

// Start opens a new round over the present screen, with a new seed, the player's colour and the usual keys.
func (l *Launcher) Start(setup match.Setup) {
	l.App.Push(l.NewScene(l.App.Profile.WithColor(setup).Reseeded(l.App.Seed()), nil))
}

// Try is Start for a trial: practice that one key ends, and that is never kept to be continued.
func (l *Launcher) Try(setup match.Setup, origin Origin) {
	l.App.Push(l.sceneOrError(l.App.Profile.WithColor(setup).Reseeded(l.App.Seed()), roundNotes{trial: origin}))
}

// NewScene is a new round of exactly this setup, or a screen that says why
// there is none. Devices are what each person steers with; nil gives the usual ones.
func (l *Launcher) NewScene(setup match.Setup, devices [][]controls.Device) shell.Scene {
	return l.sceneOrError(setup, roundNotes{Devices: devices})
}

// Flags are what the command line asks of a round besides its setup.
type Flags struct {
	// KeepSeed has every restart use the setup's seed.
	KeepSeed bool
	// Wins, unless it is 0, makes the round the first of a series.
	Wins int
	// OnStop, if set, is given the replay whenever the round is left or ends.
	OnStop func(*replay.Replay)
	// Warnings about the round's files are shown over it, since the program may have no terminal.
	Warnings []error
}

// Open makes the scene of a round that the program starts with.
func (l *Launcher) Open(setup match.Setup, flags Flags) (shell.Scene, error) {
	var notes roundNotes
	if flags.KeepSeed {
		notes.Seed = &setup.Seed
	}
	if setup = l.App.Profile.WithColor(setup); flags.Wins > 0 {
		s, err := series.New(flags.Wins, setup.Seed, l.App.Profile.WithName(setup))
		if err != nil {
			return nil, err
		}
		setup, notes.Series = s.Next(), &s
	}
	scene, err := l.fromSetup(setup, notes)
	if err != nil {
		return nil, err
	}
	scene.RoundLoop().saved.OnStop = flags.OnStop
	for _, warning := range flags.Warnings {
		l.App.Warn(warning)
	}
	return scene, nil
}

func (l *Launcher) sceneOrError(setup match.Setup, notes roundNotes) shell.Scene {
	scene, err := l.fromSetup(setup, notes)
	if err != nil {
		return errorScreen{l.App, err}
	}
	return scene
}

func (l *Launcher) fromSetup(setup match.Setup, notes roundNotes) (Scene, error) {
	if notes.Series == nil { // a series keeps the names that it began with
		setup = l.App.Profile.WithName(setup)
	}
	recorder, err := replay.Record(setup)
	if err != nil {
		return nil, err
	}
	recorder.Practice = notes.isTrial()
	return l.fromRecorder(recorder, notes)
}

// fromRecorder makes a new round, with an ID of its own, of a match at any step.
func (l *Launcher) fromRecorder(recorder *replay.Recorder, notes roundNotes) (Scene, error) {
	recorder.Played = l.App.Now
	return l.SceneFor(newRound(l, recorder, l.App.Replays.Begin(l.App.Now, recorder.Match.Setup, notes.encode()), notes))
}

// Unfinished is a round that waits.
type Unfinished struct {
	match.Setup
	Series *series.Series // as it stood before the round, or nil
}

// LastUnfinished finds the round that was last left unfinished, and gives a function that continues it. It reads files.
func (l *Launcher) LastUnfinished() (round Unfinished, resume func(), ok bool) {
	for id := range l.App.Replays.Unfinished() {
		if sofar, err := l.App.Replays.ReadRound(id); err == nil {
			var notes roundNotes
			_ = json.Unmarshal(l.App.Replays.NotesOf(id), &notes) // Continue reports what is wrong
			return Unfinished{sofar.Setup, notes.Series}, func() { l.Continue(id) }, true
		}
		if _, _, err := l.App.Replays.Resume(id); err != nil { // which also stops it from being offered
			l.App.Notify(replays.Problem(err))
		}
	}
	return Unfinished{}, nil, false
}

// Continue opens an unfinished round as it was left, paused.
func (l *Launcher) Continue(id string) {
	report := func(err error) {
		l.App.Notify(replays.Problem(err))
		l.App.Refresh()
	}
	saved, sofar, err := l.App.Replays.Resume(id)
	if err != nil {
		report(err)
		return
	}
	(&catchUp{
		step: sofar.Steps,
		onDone: func(recorder *replay.Recorder) error {
			var notes roundNotes
			if err := json.Unmarshal(saved.Notes(), &notes); err != nil {
				return err
			}
			if err := checkSeries(notes.Series, len(sofar.Setup.Seats)); err != nil {
				return err
			}
			recorder.Match.Setup.Seats = saved.Seats(sofar)
			scene, err := l.SceneFor(newRound(l, recorder, saved, notes))
			if err != nil {
				return err
			}
			scene.RoundLoop().startPaused()
			l.App.Push(scene)
			return nil
		},
		onError: func(err error) {
			saved.Refuse(err)
			report(err)
		},
		onCancel: func() { saved.Leave(sofar) },
	}).start(l.App, sofar)
}

// errorScreen says why a round could not be opened.
type errorScreen struct {
	app   *shell.App
	cause error
}

func (e errorScreen) Update(f *ui.Frame) {
	f.Paragraph(f.Page(lang.T("This round cannot be played"), e.app.Pop), e.cause.Error(), ui.Style{Color: f.Colors.Warning})
}
