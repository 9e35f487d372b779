// Package gallery is the screen that shows every twist, plays one, and blends several into a mode.
package gallery

import (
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
	"snake/scenes/words"
	"snake/systems/twists"
)

// Gallery has a tile for each twist on the left, and on the right bots that play what is chosen.
type Gallery struct {
	app    *shell.App
	rounds *play.Launcher
	pick   func(match.Setup) // if set, it gets the setup in place of rounds
	twists []twists.Twist
	blend  blend
	won    medals.Won
	held   []medals.Medal // in each of twists
	name   string         // what the blend was last saved as

	tab     int
	grid    ui.Grid
	list    ui.List
	preview preview.Preview
}

const setupTab = 1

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
	body := f.Page(lang.T("Gallery"), back, g.hints(f)...)
	columns := max(4, int(body.W*0.56/tileWidth))
	left := f.Split(&body, float64(columns)*tileWidth+8, 0.45)

	// The tabs and the picture stand beside the page's title.
	const titleWidth = 130
	tabs := f.CutTabs(&left, titleWidth, left.W-titleWidth)
	body.Y, body.H = body.Y-ui.TitleHeight, body.H+ui.TitleHeight
	f.Tabs(tabs, []string{lang.T("Twists"), lang.T("Setup")}, g.tab, func(tab int) { g.tab = tab })

	if g.tab == setupTab {
		g.list.Show(f, left, setupRows(&g.blend, g.pick == nil)...)
	} else {
		g.showTiles(f, left, columns)
	}
	g.showChosen(f, body)
}

func (g *Gallery) hints(f *ui.Frame) (hints []ui.Hint) {
	tick := ui.Key(ebiten.KeySpace, controls.PadX, lang.T("Tick to blend"), g.tick)
	switch {
	case g.tab == setupTab:
		hints = []ui.Hint{ui.Note("← →", lang.T("Change"))}
	case g.pick != nil:
		hints = []ui.Hint{tick}
	default:
		hints = []ui.Hint{ui.On(controls.Confirm, lang.T("Play"), nil), tick}
	}
	hints = append(hints,
		ui.Key(ebiten.KeyR, controls.PadY, lang.T("Surprise me"), func() { g.blend.surprise(g.app.Seed()) }),
		ui.Key(ebiten.KeyS, controls.PadSelect, lang.T("Save"), func() { g.askName(f) }),
	)
	if len(g.blend.twists()) > 0 {
		hints = append(hints, ui.Key(ebiten.KeyC, 0, lang.T("Untick all"), func() { g.blend.setTwists(nil) }))
	}
	return hints
}

// showTiles plays on Enter. A click plays too, unless it is on a tile's box or the player is blending.
func (g *Gallery) showTiles(f *ui.Frame, area ui.Rect, columns int) {
	clicked := f.In.Mouse.Left.Pressed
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
		t.ticked, t.refused = choices.IndexOfTwist(picked, t.twist) >= 0, choices.Conflict(picked, t.twist) != ""
		box := t.show(f, g.app.Theme, cell, ink)
		ticks = ticks || clicked && box.Contains(f.Pointer())
	})
	g.blend.focused = g.twists[g.grid.Focus]
}

func (g *Gallery) tick() {
	if why := choices.Conflict(g.blend.twists(), g.blend.focused); why != "" {
		g.app.Notify(why)
		return
	}
	g.blend.toggle(g.blend.focused)
}

// showChosen is the right half: the setup in play, its rule, and the three choices that are one press each.
func (g *Gallery) showChosen(f *ui.Frame, area ui.Rect) {
	const buttonWidth, ruleHeight, gap = 124, 64, 8
	setup := g.blend.setup()
	area = area.Centered(area.W, min(area.H, area.W+300))
	heading, verb := area.CutTop(42), lang.T("Play")
	if g.pick != nil {
		verb = lang.T("Done")
	}
	f.Button(heading.CutRight(buttonWidth), ui.Key(ebiten.KeyP, controls.PadStart, verb, g.finish))
	heading.CutRight(gap)
	showHeading(f, g.app.Theme, heading, &g.blend)
	area.CutTop(gap)

	showQuickChoices(f, area.CutBottom(quickChoicesHeight), &g.blend)
	area.CutBottom(gap)
	preview.ShowMedals(f, g.app, &area, setup, g.blend.usual(), g.won.Of(setup))
	f.Paragraph(area.CutBottom(ruleHeight), g.rule(), ui.Style{Size: ui.Medium, Align: ui.Center})
	area.CutBottom(gap)
	g.preview.Show(f, g.app, area, g.app.Profile.WithColor(setup))
}

// rule is about the row or the tile that has the focus.
func (g *Gallery) rule() string {
	twist := g.blend.focused
	if g.tab == setupTab {
		return g.list.Help()
	}
	if why := choices.Conflict(g.blend.twists(), twist); why != "" {
		return why
	}
	if g.blend.browsing() {
		return lang.Of(twist.About)
	}
	return words.Rule(twist)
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
	g.app.Warn(g.preview.Err)
	return g.preview.Err == nil
}
