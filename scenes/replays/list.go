// Package replays is the screens of recorded rounds: their list, the viewer, and saving a GIF.
package replays

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/textfile"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

const timeLayout = "2006-01-02 15:04"

// List is the list of replays. It reads files in the background, and only those in view.
type List struct {
	app           *shell.App
	continueRound func(id string)
	folder        *background[listing]
	tab           listTab
	shown         []*listItem // those of the tab; nil until they have been picked
	list          ui.List
}

// listing is what the list found on the disk.
type listing struct {
	items    []*listItem
	scored   map[string]bool
	unscored error // why scored may be incomplete
}

type listTab int

const (
	allReplays listTab = iota
	starredReplays
	unfinishedReplays
)

// NewList lists the replays. It calls continueRound for an unfinished round that the player wants to go on with.
func NewList(app *shell.App, continueRound func(id string)) *List {
	s := &List{app: app, continueRound: continueRound, list: ui.List{Inspect: true}}
	s.Resume()
	return s
}

// Resume looks at the folder again, as a round may have been played.
func (s *List) Resume() {
	s.shown = nil
	s.folder = inBackground(func() (found listing, _ error) {
		s.app.Store.Flush()
		found.scored, found.unscored = s.app.Store.ScoredRounds()
		entries, err := s.app.Replays.List()
		if err != nil {
			s.app.Store.NotifyUnread("replays", err)
		}
		for _, entry := range entries {
			found.items = append(found.items, &listItem{File: NewFile(entry)})
		}
		return found, err
	})
}

// Update implements shell.Scene.
func (s *List) Update(f *ui.Frame) {
	if !s.folder.ready.Load() {
		s.page(f)
		return
	}
	if s.shown == nil {
		s.shown = slices.DeleteFunc(append([]*listItem{}, s.folder.value.items...), s.hides)
	}
	if len(s.shown) == 0 {
		body := s.page(f)
		f.Paragraph(body.Centered(min(body.W, 480), 120), s.whyEmpty(), ui.Style{Align: ui.Center, Color: f.Colors.Muted})
		return
	}
	focused := s.shown[min(s.list.Focus, len(s.shown)-1)]
	body := s.actionsPage(f, focused)
	if s.list.RowHeight = 42; f.Upright() {
		s.list.RowHeight = 64
	}
	if note := (ui.Style{Size: ui.Small, Color: f.Colors.Muted}); !s.app.InPage() {
		f.Text(body.CutBottom(22), lang.T("File: %s", trimStart(textfile.Printable(s.app.Replays.Path(focused.entry())), note, body.W-60)), note)
	}
	s.list.ShowLong(f, body, len(s.shown), func(i int) ui.Row { return s.row(f, s.shown[i], s.shown[i] == focused) })
}

// page shows the title, the tabs and the footer, and returns the area between them.
func (s *List) page(f *ui.Frame, hints ...ui.Hint) ui.Rect {
	clearing := ui.Key(ebiten.KeyX, controls.PadStart, lang.T("Clear…"), func() { s.askToClear(f) })
	clearable := s.tab == allReplays && len(s.shown) > 0
	if clearable {
		hints = append(hints, clearing.KeysOnly())
	}
	body := f.Page(lang.T("Replays"), s.app.Pop, hints...)
	if clearable {
		f.CornerButton(body, clearing)
	}
	var tabs ui.Rect
	if f.Touch() {
		tabs = f.CutTabs(&body, 140, body.W-250)
	} else {
		tabs = body.CutTop(ui.TabsHeight)
	}
	f.Tabs(tabs, []string{lang.T("All"), lang.T("Starred"), lang.T("Unfinished")}, int(s.tab), func(tab int) {
		s.tab, s.shown, s.list.Focus = listTab(tab), nil, 0
	})
	return body
}

func (s *List) hides(item *listItem) bool {
	return s.tab == starredReplays && !item.entry().Kept || s.tab == unfinishedReplays && !item.listed.Waiting
}

func (s *List) whyEmpty() string {
	switch {
	case s.folder.err != nil:
		return lang.T("Cannot read %s", s.folder.err)
	case s.tab == starredReplays:
		return lang.T("No replay has a star yet. Starred replays are kept when you clear the list.")
	case s.tab == unfinishedReplays:
		return lang.T("There are no unfinished rounds. If you leave a round, you can continue it from here.")
	case s.app.InPage():
		return lang.T("Every round that you play is recorded here. To watch a friend's replay, choose “Open a file” under More.")
	}
	return lang.T("Every round that you play is recorded here. To watch a friend's replay, drop its file on this window.")
}

// trimStart drops as much of the start of a path as it must to fit a width.
func trimStart(path string, style ui.Style, width float64) string {
	for rest := []rune(path); style.Width(path) > width; path = "…" + string(rest) {
		rest = rest[1:]
	}
	return path
}

// actionsPage is page with all that can be done to a replay.
func (s *List) actionsPage(f *ui.Frame, focused *listItem) ui.Rect {
	play := []ui.Hint{ui.Choose(lang.T("Watch"))}
	if focused.listed.Waiting {
		play = append(play, ui.Key(ebiten.KeyC, controls.PadY, lang.T("Continue"), func() { s.continueRound(focused.listed.ID()) }))
	}
	manage := append([]ui.Hint{
		focused.StarHint(s.app, lang.T("Star")),
		ui.Key(ebiten.KeyDelete, controls.PadSelect, lang.T("Delete"), func() { s.askToDelete(f, focused) }),
	}, shell.DownloadHints(s.app, func() string { return s.app.Replays.Path(focused.entry()) })...)
	if !f.Upright() {
		return s.page(f, append(play, manage...)...)
	}
	body := s.page(f, play...)
	body.H += 4 // the two lines of buttons belong together
	f.CutHints(&body, manage...)
	body.CutBottom(4)
	return body
}

func (s *List) row(f *ui.Frame, item *listItem, focused bool) ui.Row {
	choose := func() { watchFile(s.app, item.entry()) }
	return ui.Custom(func() { choose() }, func(inside ui.Rect, ink ui.Ink) {
		// The mouse cannot get to the footer without crossing other rows.
		switch at := item.show(f, s.app, inside, ink, focused, s.folder.value.scored[item.listed.ID()]); {
		case f.Touch(): // a finger can
		case f.Clicked(at.star.Pad(-8, 0)):
			choose = func() { item.toggleStar(s.app) }
		case f.Clicked(at.tag) && item.listed.Waiting:
			choose = func() { s.continueRound(item.listed.ID()) }
		case f.Clicked(at.cross.Pad(-8, 0)):
			choose = func() { s.askToDelete(f, item) }
		}
	})
}
