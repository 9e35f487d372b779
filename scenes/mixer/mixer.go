// Package mixer is the screen that makes a mode out of twists.
package mixer

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/scenes/play"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// Mixer makes a mode without code: its rows change a setup, which bots play beside them.
type Mixer struct {
	app     *shell.App
	rounds  *play.Launcher
	setup   match.Setup       // it has a Title only while it is just as saved
	name    string            // what it was last called
	skill   string            // of the bots that it adds
	pick    func(match.Setup) // if set, it gets the setup in place of rounds
	tab     int
	lists   [2]ui.List
	preview preview.Preview
}

// New opens the mixer on a setup.
func New(app *shell.App, rounds *play.Launcher, setup match.Setup) *Mixer {
	return &Mixer{app: app, rounds: rounds, setup: setup, name: setup.Title, skill: skillOf(setup)}
}

// NewPicker is the mixer for a screen that has its own seats. If anything has changed when the player goes back, pick gets the setup.
func NewPicker(app *shell.App, setup match.Setup, pick func(match.Setup)) *Mixer {
	m := New(app, nil, setup)
	m.pick = func(mixed match.Setup) {
		if mixed.Key() != setup.Key() {
			pick(mixed)
		}
		app.Pop()
	}
	return m
}

// Update implements shell.Scene.
func (m *Mixer) Update(f *ui.Frame) {
	back, verb, finish := m.app.Pop, lang.T("Play"), m.play
	if m.pick != nil {
		back = func() { m.pick(m.setup) }
		verb, finish = lang.T("Done"), back
	}
	body := f.Page(lang.T("Mixer"), back,
		ui.On(controls.Confirm, lang.T("Change"), nil),
		ui.Key(ebiten.KeyR, controls.PadX, lang.T("Surprise me"), m.surprise),
		ui.Key(ebiten.KeyS, controls.PadY, lang.T("Save"), func() { m.askName(f) }),
		ui.Key(ebiten.KeyP, controls.PadStart, verb, finish),
	)
	left := ui.CutColumn(&body, 350)
	f.Tabs(left.CutTop(ui.TabsHeight), []string{lang.T("Twists"), lang.T("Setup")}, m.tab, func(tab int) { m.tab = tab })
	rows := m.twistRows
	if m.tab == 1 {
		rows = m.setupRows
	}
	list := &m.lists[m.tab]
	list.RowHeight = ui.ListRowHeight
	list.Show(f, left, rows()...)

	f.Paragraph(body.CutBottom(ui.HelpHeight), list.Help(), ui.Style{Size: ui.Medium, Align: ui.Center})
	f.Paragraph(body.CutBottom(46), m.summary(), ui.Style{Size: ui.Small, Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	body.CutBottom(10)
	m.preview.Show(f, m.app, body, m.setup)
}

func (m *Mixer) summary() string {
	const mostNames = 6
	switch count := len(m.setup.Twists); {
	case count == 0:
		return lang.T("No twists yet")
	case count > mostNames:
		return lang.T("%d twists", count)
	}
	return words.TwistNames(m.setup)
}

// playable reports whether the preview could start the setup, and tells the player if not.
func (m *Mixer) playable() bool {
	if m.preview.Err != nil {
		m.app.Notify(m.preview.Err.Error())
	}
	return m.preview.Err == nil
}

func (m *Mixer) play() {
	if m.playable() {
		m.rounds.Start(m.setup)
	}
}

func (m *Mixer) askName(f *ui.Frame) {
	if m.playable() {
		f.Ask(lang.T("Name your mode"), m.name, mix.MaxNameLength, func(name string) { m.save(f, name, false) })
	}
}

func (m *Mixer) save(f *ui.Frame, name string, replace bool) {
	m.name = name
	saved, err := mix.Save(m.app.Store, name, m.setup, replace)
	switch {
	case errors.Is(err, mix.ErrExists):
		f.Confirm(lang.T("Replace the saved mode “%s”?", name), lang.T("Replace"), func() { m.save(f, name, true) })
	case errors.Is(err, mix.ErrNoName):
		m.app.Notify(lang.T("A mode needs a name."))
		m.askName(f)
	case errors.Is(err, mix.ErrBuiltIn):
		m.app.Notify(lang.T("A built-in mode has that name."))
		m.askName(f)
	case err != nil:
		m.app.Notify(lang.T("The mode was not saved: %v", err))
	default:
		m.setup = saved.Setup
		m.app.Notify(lang.T("Saved. %s is now among the game modes.", saved.Setup.Title))
	}
}

// OpenFile shows a mode's file in the mixer, to play or to keep.
func OpenFile(app *shell.App, rounds *play.Launcher, path string) (shell.Scene, error) {
	saved := mix.Read(path)
	if saved.Err != nil {
		return nil, saved.Err
	}
	app.Warn(saved.Warning)
	return New(app, rounds, saved.Setup), nil
}
