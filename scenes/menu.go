package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	courses "snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/scenes/campaign"
	"snake/scenes/daily"
	"snake/scenes/editor"
	"snake/scenes/gallery"
	"snake/scenes/icons"
	"snake/scenes/levels"
	"snake/scenes/lobby"
	medalscreen "snake/scenes/medals"
	"snake/scenes/modelist"
	"snake/scenes/online"
	"snake/scenes/options"
	"snake/scenes/preview"
	"snake/scenes/replays"
	"snake/scenes/shell"
	"snake/scenes/solver"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/modes"
	"snake/systems/twists"
)

// menu is the title screen, or one of the short menus that it leads to.
type menu struct {
	game     *Game
	entries  func(*Game) []menuEntry
	shown    []menuEntry
	title    string // of a short menu
	list     ui.List
	showcase preview.Showcase
}

// menuEntry is a row, and what is shown beside it while it has the focus.
type menuEntry struct {
	row ui.Row
	preview.Offer
	inner []menuEntry // those of the short menu that it opens
}

func newMenu(game *Game) *menu { return &menu{game: game, entries: titleEntries} }

// titleEntries is the title menu. It has at most eight, so a new screen goes in one of the
// short menus. Every screen is at most two choices away, and most of their keys also work from here.
func titleEntries(g *Game) []menuEntry {
	var entries []menuEntry
	if left, resume, ok := g.Rounds.LastUnfinished(); ok {
		about := lang.T("Go on with the round that you left: %s.", words.Title(left.Setup))
		if left.Series != nil {
			about = lang.T("Go on with the series that you left: first to %d.", left.Series.Wins)
		}
		entries = append(entries, menuEntry{row: ui.Button(lang.T("Continue"), resume), Offer: preview.Offer{Setup: left.Setup, About: about}})
	}
	friends := submenu(g, ebiten.KeyF, lang.T("Play with friends"), lang.T("Set up a game for several people, with bots or without."), friendEntries)
	friends.inner = friends.inner[:1] // the rest use the network, which a stray key must not do
	return append(entries,
		start(g, ebiten.KeyDigit1, singleMode),
		start(g, ebiten.KeyDigit2, multiMode),
		link(g, ebiten.KeyX, lang.T("Twist gallery"), lang.T("Portals, mines, darkness and many more. Play one, or blend them."), sampleMix(),
			func() shell.Scene { return gallery.New(g.App, g.Rounds) }),
		dailyEntry(g),
		submenu(g, ebiten.KeyZ, lang.T("Campaign and puzzles"), lang.T("Win stars level by level, or draw levels of your own."), levelEntries),
		friends,
		submenu(g, ebiten.KeyN, lang.T("More"), lang.T("Game modes, medals, replays, the solver and the options."), moreEntries),
	)
}

func levelEntries(g *Game) []menuEntry {
	return []menuEntry{
		courseEntry(g, ebiten.KeyC, lang.T("Campaign"), lang.T("Thirty levels, for one player or two."), courses.Stages()),
		courseEntry(g, ebiten.KeyP, lang.T("Puzzles"), lang.T("Thirty puzzles with no clock: one cell for each key, and undo."), courses.Puzzles()),
		link(g, ebiten.KeyL, lang.T("Levels"), lang.T("Your levels and the campaign's, in any mode."), campaign.Sample("the-vault"),
			func() shell.Scene { return levels.New(g.App, g.Rounds) }),
		link(g, ebiten.KeyE, lang.T("Level editor"), lang.T("Draw walls and warps, and try them at once."), campaign.Sample("pinwheel"),
			func() shell.Scene { return editor.New(g.App, g.Rounds) }),
	}
}

func friendEntries(g *Game) []menuEntry {
	crowd := match.Default(modes.Single)
	crowd.Seats, crowd.Raspberries = match.Seats(1, bot.Normal.ID, bot.Normal.ID, bot.Normal.ID), 4
	entries := []menuEntry{
		link(g, ebiten.KeyB, lang.T("Bots and friends"), lang.T("A series for up to eight snakes, alone or in teams: people on keys or gamepads, and bots."), crowd,
			func() shell.Scene { return lobby.NewParty(g.App, g.Rounds, preview.OfferOf(g.App, multiMode).Setup) }),
	}
	if !g.Online {
		return entries
	}
	if online.OnLocalNetwork {
		entries = append(entries, menuEntry{row: ui.Button(lang.T("Host"), func() { online.HostParty(g.App, g.Rounds) }).Key(ebiten.KeyH), Offer: preview.Offer{
			Setup: match.Default(modes.Royale), About: lang.T("Open a room that friends on this network can join from their own computers."),
		}})
	}
	return append(entries, link(g, ebiten.KeyJ, lang.T("Join"), lang.T("Go to a friend's room on this network, or to one on the internet."), match.Default(modes.Party),
		func() shell.Scene { return online.NewNearby(g.App, g.Rounds) }))
}

func moreEntries(g *Game) []menuEntry {
	entries := []menuEntry{
		link(g, ebiten.KeyG, lang.T("Game modes"), lang.T("Other ways to play, and your own modes."), match.Default(modes.Party),
			func() shell.Scene { return modelist.New(g.App, g.Rounds) }),
		link(g, ebiten.KeyS, lang.T("Medals"), lang.T("Your medals, stars and best scores, and hats and skins to wear."), match.Default(modes.Single),
			func() shell.Scene { return medalscreen.New(g.App, g.Rounds) }),
		link(g, ebiten.KeyR, lang.T("Replays"), lang.T("Watch a round again, star it, or save a GIF of it."), match.Default(modes.Multi),
			func() shell.Scene { return replays.NewList(g.App, g.Rounds.Continue) }),
		link(g, ebiten.KeyW, lang.T("Watch the solver"), lang.T("A bot fills the whole board, as fast as you like."), solver.Sample(),
			func() shell.Scene { return solver.New(g.App) }),
		link(g, ebiten.KeyO, lang.T("Options"), lang.T("Theme, language, sound and keys."), match.Default(modes.Single),
			func() shell.Scene { return options.New(g.App) }),
	}
	if g.Transfer != nil {
		open := ui.Button(lang.T("Open a file"), func() { g.Openers.Pick(g.Transfer) }).Key(ebiten.KeyI)
		entries = append(entries, menuEntry{row: open, Offer: preview.Offer{Setup: match.Default(modes.Multi), About: lang.T("A replay, a level or a mode from this device.")}})
	}
	return entries
}

// start is an entry that plays a mode at once.
func start(g *Game, key ebiten.Key, mode modes.Mode) menuEntry {
	offer := preview.OfferOf(g.App, mode)
	return menuEntry{row: ui.Button(lang.Of(mode.Name), func() { g.Rounds.Start(offer.Setup) }).Key(key).Detail(offer.BestLabel()), Offer: offer}
}

// submenu is an entry that opens a short menu, with the picture of that menu's first entry.
func submenu(g *Game, key ebiten.Key, title, about string, entries func(*Game) []menuEntry) menuEntry {
	inner := entries(g)
	entry := link(g, key, title, about, inner[0].Setup, func() shell.Scene { return &menu{game: g, title: title, entries: entries} })
	entry.inner = inner
	return entry
}

// dailyEntry is the daily challenge in the menu, with today's medal.
func dailyEntry(g *Game) menuEntry {
	offer := preview.OfferOf(g.App, modes.Daily)
	row := ui.Button(lang.T("Daily challenge"), func() { g.Push(daily.New(g.App, g.Rounds)) }).Key(ebiten.KeyD)
	if ladder, ok := medals.LadderOf(offer.Setup); ok && ladder.Medal(offer.Best) != medals.None {
		row = row.Detail(ladder.Medal(offer.Best).Name())
	}
	return menuEntry{row: row, Offer: offer}
}

// courseEntry is the campaign or the puzzles in the menu, with the stage that the player has reached as its picture.
func courseEntry(g *Game, key ebiten.Key, label, about string, course courses.Course) menuEntry {
	stage, _ := g.Progress.Current(course)
	entry := link(g, key, label, about, stage.Setup(1), func() shell.Scene { return campaign.Of(g.App, g.Rounds, course) })
	if stars := g.Progress.TotalOf(course).Stars; stars > 0 {
		entry.row = entry.row.Detail(lang.T("Stars: %d", stars))
	}
	return entry
}

// link is an entry that opens a screen, with a setup as its picture.
func link(g *Game, key ebiten.Key, label, about string, picture match.Setup, open func() shell.Scene) menuEntry {
	return menuEntry{row: ui.Button(label, func() { g.Push(open()) }).Key(key), Offer: preview.Offer{Setup: picture, About: about}}
}

func sampleMix() match.Setup {
	setup := match.Default(modes.Pocket).With(twists.Wrap, twists.Flavours)
	setup.Raspberries, setup.Speed = 5, 8
	return setup
}

// Resume makes the entries again, since scores, the language or the unfinished round may have changed.
func (m *menu) Resume() {
	before := len(m.shown)
	m.showcase.Won = medals.WonIn(m.game.Store)
	if m.shown = m.entries(m.game); m.title != "" {
		m.shown = append(m.shown, menuEntry{row: ui.Button(lang.T("Back"), m.game.Pop), Offer: preview.Offer{Setup: m.shown[0].Setup}})
	}
	if len(m.shown) != before {
		m.list.Focus = 0
	}
}

func (m *menu) Update(f *ui.Frame) {
	if m.shown == nil {
		m.Resume()
	}
	hints := []ui.Hint{ui.ChooseHint(), ui.On(controls.Confirm, lang.T("Select"), nil)}
	var page, left ui.Rect
	if m.title != "" {
		page = f.Page(m.title, m.game.Pop, hints...)
		left = page.CutLeft(max(310, page.W*0.36))
	} else {
		hints = append(hints,
			ui.Key(ebiten.KeyO, controls.PadY, lang.T("Options"), func() { m.game.Push(options.New(m.game.App)) }),
			ui.Key(shell.MuteKey, 0, lang.T("Sound"), m.game.ToggleMute),
			ui.On(controls.Fullscreen, lang.T("Full screen"), m.game.ToggleFullscreen),
		)
		if !m.game.InPage() {
			hints = append(hints, ui.Key(ebiten.KeyDigit3, controls.PadSelect, lang.T("Quit"), m.game.Quit))
		}
		page = f.Footer(hints...)
		page = page.Centered(page.W, min(page.H, 640))
		page.CutTop(14)
		left = page.CutLeft(max(310, page.W*0.36))
		m.showLogo(f, left.CutTop(88))
		left.CutTop(10)
	}
	page.CutLeft(30)
	rows := make([]ui.Row, len(m.shown))
	for i, entry := range m.shown {
		rows[i] = entry.row
		for _, inner := range entry.inner {
			f.Shortcut(inner.row)
		}
	}
	m.list.RowHeight = min(left.H/float64(len(rows)), 62)
	m.list.Show(f, left, rows...)
	if m.title == "" {
		m.showTally(f, page.CutTop(48))
	}
	m.showcase.CloseUp = true
	m.showcase.Show(f, m.game.App, page, m.shown[m.list.Focus].Offer, m.Resume)
}

func (m *menu) showLogo(f *ui.Frame, area ui.Rect) {
	icons.Sprite(f, m.game.Theme, area.CutLeft(area.H).Inset(area.H/14), components.SpriteRaspberry)
	f.Text(area.CutTop(30), "Raspberry", ui.Style{Size: 26, Bold: true, Color: f.Colors.Accent})
	f.Text(area, "Snake", ui.Style{Size: 62, Bold: true})
}

// showTally shows the medals and the stars, and leads to their screen.
func (m *menu) showTally(f *ui.Frame, area ui.Rect) {
	area.CutBottom(8)
	hint := ui.Key(ebiten.KeyS, controls.PadX, lang.T("Medals"), func() { m.game.Push(medalscreen.New(m.game.App, m.game.Rounds)) })
	area = area.Centered(icons.TallyWidth+hint.Width(f)+16, area.H)
	f.Panel(area, f.Colors.Panel)
	icons.Tally(f, m.game.Theme, area.CutLeft(icons.TallyWidth), m.showcase.Won, m.game.EarnedBy(m.showcase.Won).Stars)
	f.Hints(area, hint)
}
