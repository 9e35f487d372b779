// Package gallery is the screen that shows every twist, plays one, and blends several into a mode.
package gallery

import (
	"errors"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/gallery"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/internal/mix"
	"snake/scenes/choices"
	"snake/scenes/play"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/twists"
)

// Gallery has a tile for each twist on the left, and on the right bots that play what is chosen.
type Gallery struct {
	app       *shell.App
	rounds    *play.Launcher
	pick      func(match.Setup) // if set, it gets the setup in place of rounds
	twists    []twists.Twist
	blend     blend
	won       medals.Won
	held      []medals.Medal // in each of twists
	name      string         // what the blend was last saved as
	surprised bool           // the caption names the twists that chance has just ticked

	tab     int
	wanted  int // the tab that was chosen, which only a touchscreen may have
	grid    ui.Grid
	list    ui.List
	preview preview.Preview
}

// The quick choices have a tab only on a touchscreen, where they are too large to stand under the picture.
const twistsTab, setupTab, boardTab = 0, 1, 2

// New opens the gallery with nothing ticked.
func New(app *shell.App, rounds *play.Launcher) *Gallery {
	all := gallery.Twists()
	g := &Gallery{app: app, rounds: rounds, twists: all, blend: blend{focused: all[0]},
		grid: ui.Grid{RowHeight: tileHeight}, list: ui.List{RowHeight: ui.ListRowHeight}, preview: preview.Preview{Lingers: true}}
	g.Resume()
	return g
}

// NewOn opens the gallery on a setup, to add twists to it.
func NewOn(app *shell.App, rounds *play.Launcher, setup match.Setup) *Gallery {
	g := New(app, rounds)
	g.blend.adopt(setup)
	g.name = setup.Title
	return g
}

// NewPicker is NewOn for a screen that has its own seats. If anything has changed when the player goes back, pick gets the setup.
func NewPicker(app *shell.App, setup match.Setup, pick func(match.Setup)) *Gallery {
	g := NewOn(app, nil, setup)
	g.pick = func(mixed match.Setup) {
		if mixed.Key() != setup.Key() {
			pick(mixed)
		}
		app.Pop()
	}
	return g
}

// OpenFile shows a mode's file in the gallery, to play or to keep.
func OpenFile(app *shell.App, rounds *play.Launcher, path string) (shell.Scene, error) {
	saved := mix.Read(path)
	if saved.Err != nil {
		return nil, saved.Err
	}
	app.Warn(saved.Warning)
	return NewOn(app, rounds, saved.Setup), nil
}

// Resume reads the medals again, as a round may have been played.
func (g *Gallery) Resume() {
	g.won, g.held = medals.WonIn(g.app.Store), nil
	for _, twist := range g.twists {
		g.held = append(g.held, g.won.Of(gallery.Setup(twist)))
	}
}

// HubName implements play.Hub.
func (g *Gallery) HubName() string { return lang.T("Gallery") }

// Update implements shell.Scene.
func (g *Gallery) Update(f *ui.Frame) {
	back := g.app.Pop
	if g.pick != nil {
		back = g.finish
	}
	labels := []string{lang.T("Twists"), lang.T("Setup")}
	if f.Touch() {
		labels = append(labels, lang.T("Board"))
	}
	g.tab = g.wanted % len(labels)
	tabs, left, chosen := g.layOut(f, back)
	f.Tabs(tabs, labels, g.tab, func(tab int) { g.wanted = tab })
	switch g.tab {
	case twistsTab:
		g.showTiles(f, left)
	case setupTab:
		g.list.Show(f, left, setupRows(&g.blend, g.pick == nil)...)
	case boardTab:
		showQuickChoices(f, left.Centered(left.W, min(left.H, 300)), &g.blend)
	}
	if f.Touch() {
		g.showChosenByTouch(f, chosen)
	} else {
		g.showChosen(f, chosen)
	}
}

// layOut shows the page's title and hints, and divides the rest.
func (g *Gallery) layOut(f *ui.Frame, back func()) (tabs, left, chosen ui.Rect) {
	const titleWidth = 130
	extras := []ui.Hint{
		ui.Key(ebiten.KeyR, controls.PadY, lang.T("Surprise me"), g.surprise),
		ui.Key(ebiten.KeyS, controls.PadSelect, lang.T("Save"), func() { g.askName(f) }),
	}
	if f.Upright() {
		chosen = f.Page(lang.T("Gallery"), back, g.hints(f)...)
		line := f.TitleLine(chosen)
		f.Hints(line.CutRight(min(line.W-titleWidth-12, 260)), extras...)
		left = f.Split(&chosen, 0, 0.44)
		tabs = f.CutTabs(&left, 0, 0)
		return tabs, left, chosen
	}
	chosen = f.Page(lang.T("Gallery"), back, g.hints(f, extras...)...)
	left = f.Split(&chosen, float64(max(4, int(chosen.W*0.56/tileWidth)))*tileWidth+8, 0)

	// The tabs and the picture stand beside the page's title.
	above := chosen.Y - f.TitleLine(chosen).Y
	chosen.Y, chosen.H = chosen.Y-above, chosen.H+above
	return f.CutTabs(&left, titleWidth, left.W-titleWidth), left, chosen
}

func (g *Gallery) hints(f *ui.Frame, extras ...ui.Hint) (hints []ui.Hint) {
	tick := ui.Key(ebiten.KeySpace, controls.PadX, lang.T("Tick to blend"), g.tick)
	switch {
	case g.tab != twistsTab:
		hints = []ui.Hint{ui.Note("← →", lang.T("Change"))}
	case f.Touch() && !g.blend.browsing(): // a tap on a tile ticks it
		hints = []ui.Hint{tick.KeysOnly()}
	case g.pick != nil:
		hints = []ui.Hint{tick}
	default:
		hints = []ui.Hint{ui.On(controls.Confirm, lang.T("Play"), nil), tick}
	}
	if hints = append(hints, extras...); len(g.blend.twists()) > 0 {
		hints = append(hints, ui.Key(ebiten.KeyC, 0, lang.T("Untick all"), func() { g.blend.setTwists(nil) }))
	}
	if f.Touch() {
		hints = append(hints, g.finishHint().Main())
	}
	return hints
}

func (g *Gallery) finishHint() ui.Hint {
	verb := lang.T("Play")
	if g.pick != nil {
		verb = lang.T("Done")
	}
	return ui.Key(ebiten.KeyP, controls.PadStart, verb, g.finish)
}

// showTiles plays on Enter. A click plays too, unless it is on a tile's box or the player is blending.
// A finger first gives a tile the focus, except to blend.
func (g *Gallery) showTiles(f *ui.Frame, area ui.Rect) {
	const leastWidth = 91 // of a tile on a phone
	columns, clicked, before := int(area.W/tileWidth), f.In.Mouse.Left.Pressed, g.grid.Focus
	if f.Upright() {
		columns = min(int(area.W/leastWidth), 5)
	}
	g.grid.Inspect = g.blend.browsing()
	ticks := g.pick != nil || clicked && !g.blend.browsing()
	choose := func(int) {
		if ticks {
			g.tick()
		} else {
			g.finish()
		}
	}
	picked := g.blend.twists()
	g.grid.Show(f, area, len(g.twists), columns, choose, func(i int, cell ui.Rect, ink ui.Ink) {
		t := tile{twist: g.twists[i], focused: i == g.grid.Focus, medal: g.held[i]}
		t.ticked, t.refused = twists.Index(picked, t.twist) >= 0, choices.Conflict(picked, t.twist) != ""
		box := t.show(f, g.app.Theme, cell, ink)
		ticks = ticks || clicked && box.Contains(f.Pointer())
	})
	g.blend.focused, g.surprised = g.twists[g.grid.Focus], g.surprised && g.grid.Focus == before
}

func (g *Gallery) tick() {
	if why := choices.Conflict(g.blend.twists(), g.blend.focused); why != "" {
		g.app.Notify(why)
		return
	}
	g.blend.toggle(g.blend.focused)
	g.surprised = false
}

// surprise ticks some twists, and takes the focus to the first.
func (g *Gallery) surprise() {
	if picked := g.blend.surprise(g.app.Seed()); len(picked) > 0 {
		g.grid.Focus = twists.Index(g.twists, picked[0])
		g.blend.focused, g.surprised = g.twists[g.grid.Focus], true
	}
}

// finish plays the setup, or hands it to the screen that asked for one.
func (g *Gallery) finish() {
	if g.pick != nil {
		g.pick(g.blend.setup())
	} else if g.playable() {
		g.rounds.Start(g.blend.setup())
	}
}

// playable reports whether the preview could start the setup, and tells the player if not.
func (g *Gallery) playable() bool {
	err := g.preview.Err()
	g.app.Warn(err)
	return err == nil
}

func (g *Gallery) askName(f *ui.Frame) {
	if g.playable() {
		f.Ask(lang.T("Name your mode"), g.name, mix.MaxNameLength, func(name string) { g.save(f, name, false) })
	}
}

func (g *Gallery) save(f *ui.Frame, name string, replace bool) {
	g.name = name
	saved, err := mix.Save(g.app.Store, name, g.blend.setup(), replace)
	switch {
	case errors.Is(err, mix.ErrExists):
		f.Confirm(lang.T("Replace the saved mode “%s”?", name), lang.T("Replace"), func() { g.save(f, name, true) })
	case errors.Is(err, mix.ErrNoName):
		g.app.Notify(lang.T("A mode needs a name."))
		g.askName(f)
	case errors.Is(err, mix.ErrBuiltIn):
		g.app.Notify(lang.T("A built-in mode has that name."))
		g.askName(f)
	case err != nil:
		g.app.Notify(lang.T("The mode was not saved: %v", err))
	default:
		g.blend.adopt(saved.Setup)
		g.app.Notify(lang.T("Saved. %s is now among the game modes.", saved.Setup.Title))
	}
}
