package scenes

import (
	"cmp"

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
	inner []menuEntry       // those of the short menu that it opens
	icon  components.Sprite // on a touchscreen; a raspberry if it is ""
}

func (e menuEntry) with(icon components.Sprite) menuEntry {
	e.icon = icon
	return e
}

func newMenu(game *Game) *menu { return &menu{game: game, entries: titleEntries} }

// titleEntries is the title menu. It has at most eight, so a new screen goes in one of the
// short menus. Every screen is at most two choices away, and most of their keys also work from here.
func titleEntries(g *Game) []menuEntry {
	var entries []menuEntry
	if left, resume, ok := g.Rounds.LastUnfinished(); ok {
		about := lang.T("Continue the round that you left: %s.", words.Title(left.Setup))
		if left.Series != nil {
			about = lang.T("Continue the series that you left: first to %d.", left.Series.Wins)
		}
		entries = append(entries, menuEntry{row: ui.Button(lang.T("Continue"), resume), Offer: preview.Offer{Setup: left.Setup, About: about}, icon: "twist-boost"})
	}
	friends := submenu(g, ebiten.KeyF, lang.T("Play with friends"), lang.T("Set up a game for several people, with bots or without."), friendEntries).with("hat-party")
	friends.inner = friends.inner[:1] // the rest use the network, which a stray key must not do
	return append(entries,
		start(g, ebiten.KeyDigit1, singleMode),
		start(g, ebiten.KeyDigit2, multiMode).with("raspberry-pair"),
		link(g, ebiten.KeyX, lang.T("Twist gallery"), lang.T("Portals, mines, darkness and many more. Play one, or blend them."), sampleMix(),
			func() shell.Scene { return gallery.New(g.App, g.Rounds) }).with("mine"),
		dailyEntry(g).with("twist-timer"),
		submenu(g, ebiten.KeyZ, lang.T("Campaign and puzzles"), lang.T("Win stars level by level, or draw levels of your own."), levelEntries).with("star"),
		friends,
		submenu(g, ebiten.KeyN, lang.T("More"), lang.T("Game modes, medals, replays, the solver and the options."), moreEntries).with("crate"),
	)
}

func levelEntries(g *Game) []menuEntry {
	return []menuEntry{
		courseEntry(g, ebiten.KeyC, lang.T("Campaign"), lang.T("Thirty levels, for one player or two."), courses.Stages()).with("star"),
		courseEntry(g, ebiten.KeyP, lang.T("Puzzles"), lang.T("Thirty puzzles with no clock: one cell at a time, and undo."), courses.Puzzles()).with("key"),
		link(g, ebiten.KeyL, lang.T("Levels"), lang.T("Your levels and the campaign's, in any mode."), campaign.Sample("the-vault"),
			func() shell.Scene { return levels.New(g.App, g.Rounds) }).with("exit-flag"),
		link(g, ebiten.KeyE, lang.T("Level editor"), lang.T("Draw walls and warps, and try them at once."), campaign.Sample("pinwheel"),
			func() shell.Scene { return editor.New(g.App, g.Rounds) }).with("block"),
	}
}

func friendEntries(g *Game) []menuEntry {
	crowd := match.Default(modes.Single)
	crowd.Seats, crowd.Raspberries = match.Seats(1, bot.Normal.ID, bot.Normal.ID, bot.Normal.ID), 4
	entries := []menuEntry{
		link(g, ebiten.KeyB, lang.T("Bots and friends"), lang.T("A series for up to eight snakes, people and bots, alone or in teams."), crowd,
			func() shell.Scene { return lobby.NewParty(g.App, g.Rounds, preview.OfferOf(g.App, multiMode).Setup) }).with("hat-party"),
	}
	if !g.Online {
		return entries
	}
	if online.OnLocalNetwork {
		entries = append(entries, menuEntry{row: ui.Button(lang.T("Host"), func() { online.HostParty(g.App, g.Rounds) }).Key(ebiten.KeyH), Offer: preview.Offer{
			Setup: match.Default(modes.Royale), About: lang.T("Open a room that friends on this network can join from their own computers."),
		}, icon: "crown"})
	}
	return append(entries, link(g, ebiten.KeyJ, lang.T("Join"), lang.T("Go to a friend's room on this network, or to one on the internet."), match.Default(modes.Party),
		func() shell.Scene { return online.NewNearby(g.App, g.Rounds) }).with("warp"))
}

func moreEntries(g *Game) []menuEntry {
	entries := []menuEntry{
		link(g, ebiten.KeyG, lang.T("Game modes"), lang.T("Other ways to play, and your own modes."), match.Default(modes.Party),
			func() shell.Scene { return modelist.New(g.App, g.Rounds) }).with("raspberry-star"),
		link(g, ebiten.KeyS, lang.T("Medals"), lang.T("Your medals, stars and best scores, and hats and skins to wear."), match.Default(modes.Single),
			func() shell.Scene { return medalscreen.New(g.App, g.Rounds) }).with("medal-gold"),
		link(g, ebiten.KeyR, lang.T("Replays"), lang.T("Watch a round again, star it, or save a GIF of it."), match.Default(modes.Multi),
			func() shell.Scene { return replays.NewList(g.App, g.Rounds.Continue) }).with("reverse"),
		link(g, ebiten.KeyW, lang.T("Watch the solver"), lang.T("A bot fills the whole board, as fast as you like."), solver.Sample(),
			func() shell.Scene { return solver.New(g.App) }).with("hat-wizard"),
		link(g, ebiten.KeyO, lang.T("Options"), lang.T("Your name and colour, theme, language and sound."), match.Default(modes.Single),
			func() shell.Scene { return options.New(g.App) }).with("options"),
	}
	if g.Transfer != nil {
		open := ui.Button(lang.T("Open a file"), func() { g.Openers.Pick(g.Transfer) }).Key(ebiten.KeyI)
		entries = append(entries, menuEntry{row: open, Offer: preview.Offer{Setup: match.Default(modes.Multi), About: lang.T("A replay, a level or a mode from this device.")}, icon: "crate"})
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
	m.showcase.Won, m.showcase.CloseUp = medals.WonIn(m.game.Store), true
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
	for _, entry := range m.shown {
		for _, inner := range entry.inner {
			f.Shortcut(inner.row)
		}
	}
	switch page := m.frame(f); {
	case !f.Touch():
		m.showRows(f, page)
	case m.title == "":
		m.showTitleTiles(f, page)
	default:
		m.showShortTiles(f, page)
	}
}

// frame shows the footer, and a short menu's title. It returns the page.
func (m *menu) frame(f *ui.Frame) ui.Rect {
	hints := []ui.Hint{ui.ChooseHint(), ui.On(controls.Confirm, lang.T("Select"), nil)}
	if m.title != "" {
		return f.Page(m.title, m.game.Pop, hints...)
	}
	hints = append(hints,
		ui.Key(ebiten.KeyO, controls.PadY, lang.T("Options"), func() { m.game.Push(options.New(m.game.App)) }),
		ui.Key(shell.MuteKey, 0, lang.T("Sound"), m.game.ToggleMute),
		ui.On(controls.Fullscreen, lang.T("Full screen"), m.game.ToggleFullscreen),
	)
	if !m.game.InPage() {
		hints = append(hints, ui.Key(ebiten.KeyDigit3, controls.PadSelect, lang.T("Quit"), m.game.Quit).KeysOnly())
	}
	return f.Footer(hints...)
}

func (m *menu) showRows(f *ui.Frame, page ui.Rect) {
	if m.title == "" {
		page = page.Centered(page.W, min(page.H, 640))
		page.CutTop(14)
	}
	left := page.CutLeft(max(310, page.W*0.36))
	if page.CutLeft(30); m.title == "" {
		icons.Logo(f, m.game.Theme, left.CutTop(88))
		left.CutTop(10)
		m.showTally(f, page.CutTop(40))
		page.CutTop(8)
	}
	rows := make([]ui.Row, len(m.shown))
	for i, entry := range m.shown {
		rows[i] = entry.row
	}
	m.list.RowHeight = min(left.H/float64(len(rows)), 62)
	m.list.Show(f, left, rows...)
	m.showcase.Show(f, m.game.App, page, m.shown[m.list.Focus].Offer, m.Resume)
}

const tileGap = 6

// showTitleTiles has a line for the entries that play alone, with their picture and speed, and the others in two columns.
func (m *menu) showTitleTiles(f *ui.Frame, page ui.Rect) {
	const lines = 4
	page.CutTop(tileGap)
	var logo, menu ui.Rect
	if f.Upright() {
		logo, menu = page.CutTop(page.H*0.115), page.CutBottom(page.H*0.42)
		page.CutTop(tileGap)
		page.CutBottom(3)
	} else {
		page = page.Centered(page.W, min(page.H, 520))
		menu = page.CutRight(page.W * 0.5)
		page.CutRight(16)
		logo = menu.CutTop(menu.H * 0.2)
		menu.CutTop(tileGap)
	}
	menu.CutBottom(3)
	icons.Logo(f, m.game.Theme, logo.Pad(0, 4).Fit(icons.LogoShape, 1))
	m.showTally(f, page.CutTop(ui.Fingertip))
	page.CutTop(tileGap)
	page.CutBottom(3)

	tiles := m.tiles(f, m.shown)
	first := len(tiles) - 2*(lines-1) // Single player, after Continue if there is one
	for i := range tiles {
		if i < first {
			tiles[i].Area, tiles[i].Main = menu.Row(0, lines, tileGap).Column(i, first, tileGap), i == 0
		} else {
			tiles[i].Area = menu.Row(1+(i-first)/2, lines, tileGap).Column((i-first)%2, 2, tileGap)
		}
	}
	m.list.ShowTiles(f, tiles...)
	single := m.shown[first-1].Offer
	single.About = ""
	m.showcase.Show(f, m.game.App, page, single, m.Resume)
}

// showShortTiles gives each entry its description, as no finger hovers. The picture has what room is left.
func (m *menu) showShortTiles(f *ui.Frame, page ui.Rect) {
	const pitch, leastPitch, leastPicture = 100, 70, 150
	entries := m.shown[:len(m.shown)-1] // the page has its own way back
	columns, count := 1, float64(len(entries))
	menu := page
	switch {
	case f.Upright() && page.H > count*pitch+leastPicture:
		menu = f.Split(&page, 0, 1-count*pitch/page.H)
	case f.Upright():
	case page.H > count*leastPitch:
		menu = f.Split(&page, page.W*0.55, 0)
		menu = menu.Centered(menu.W, min(menu.H, count*pitch))
	default:
		columns = 2
	}
	if menu != page {
		m.showcase.Show(f, m.game.App, page, preview.Offer{Setup: entries[0].Setup}, nil)
	}
	tiles := m.tiles(f, entries)
	for i, entry := range entries {
		tiles[i].Area = menu.Row(i/columns, (len(tiles)+columns-1)/columns, tileGap).Column(i%columns, columns, tileGap)
		tiles[i].About = entry.About
	}
	m.list.ShowTiles(f, tiles...)
}

func (m *menu) tiles(f *ui.Frame, entries []menuEntry) (tiles []ui.Tile) {
	for _, entry := range entries {
		icon := func(area ui.Rect) {
			icons.Emblem(f, m.game.Theme, area, cmp.Or(entry.icon, components.SpriteRaspberry))
		}
		tiles = append(tiles, ui.Tile{Row: entry.row, Icon: icon})
	}
	return tiles
}

// showTally shows the medals and the stars, and leads to their screen.
func (m *menu) showTally(f *ui.Frame, area ui.Rect) {
	hint := ui.Key(ebiten.KeyS, controls.PadX, lang.T("Medals"), func() { m.game.Push(medalscreen.New(m.game.App, m.game.Rounds)) })
	if !f.Touch() {
		area = area.Centered(icons.TallyWidth+hint.Width(f)+16, area.H)
	}
	f.Panel(area, f.Colors.Panel)
	tally := area.CutLeft(max(icons.TallyWidth-20, area.W-hint.Width(f)-16))
	icons.Tally(f, m.game.Theme, tally, m.showcase.Won, m.game.EarnedBy(m.showcase.Won).Stars)
	f.Hints(area, hint)
}
