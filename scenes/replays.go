package scenes

import (
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/internal/textfile"
	"snake/scenes/ui"
)

// replays is the list of replays. It reads files away from the frame, and only those in view.
type replays struct {
	app        *App
	list       ui.List
	items      *fetched[[]replayItem]
	unfinished []string
	scored     map[string]bool
}

type replayItem struct {
	archive.Entry
	header *fetched[replay.Header]
}

func newReplays(app *App) Scene {
	s := &replays{app: app, list: ui.List{RowHeight: 42}}
	s.Resume()
	return s
}

// Resume looks at the folder again, as a round may have been played.
func (s *replays) Resume() {
	s.unfinished, s.scored = s.app.Replays.Unfinished(), map[string]bool{}
	for _, table := range s.app.Store.Tables() {
		for _, score := range table.Scores {
			s.scored[score.Round] = true
		}
	}
	s.items = fetch(func() (items []replayItem, err error) {
		s.app.Store.Flush()
		entries, err := s.app.Replays.List()
		for _, entry := range entries {
			items = append(items, replayItem{Entry: entry})
		}
		return items, err
	})
}

func (s *replays) Update(f *ui.Frame) {
	if !s.items.ready.Load() {
		f.Page(lang.T("Replays"), s.app.Pop)
		return
	}
	items := s.items.value
	if len(items) == 0 {
		text := lang.T("Every round that you play is recorded here. To watch a friend's replay, drop its file on this window.")
		if s.items.err != nil {
			text = replayProblem(s.items.err)
		}
		f.Paragraph(f.Page(lang.T("Replays"), s.app.Pop).Centered(480, 120), text, ui.Style{Align: ui.Center, Color: f.Colors.Muted})
		return
	}
	focused := &items[min(s.list.Focus, len(items)-1)]
	body := f.Page(lang.T("Replays"), s.app.Pop, s.hints(focused)...)
	note := ui.Style{Size: ui.Small, Color: f.Colors.Muted}
	f.Text(body.CutBottom(22), lang.T("File: %s", tail(textfile.Printable(s.app.Replays.Path(focused.Entry)), note, body.W-60)), note)
	f.Text(body.CutBottom(22), lang.T("High scores and kept replays stay. So do the latest %d of the rest.", archive.Latest), note)
	s.list.ShowLong(f, body, len(items), func(i int) ui.Row {
		item := &items[i]
		choose := func() { watchFile(s.app, item.Name) }
		return ui.Custom(func() { choose() }, func(inside ui.Rect, ink ui.Ink) {
			// The mouse cannot get to the footer without crossing other rows.
			switch star, tag := s.showRow(f, inside, ink, item, item == focused); {
			case f.Clicked(star):
				choose = func() { toggleKept(s.app, item.Name, &item.Kept) }
			case f.Clicked(tag) && slices.Contains(s.unfinished, item.ID()):
				choose = func() { continueRound(s.app, item.ID()) }
			}
		})
	})
}

// tail drops as much of the start of a path as it must to fit a width.
func tail(path string, style ui.Style, width float64) string {
	for rest := []rune(path); style.Width(path) > width; path = "…" + string(rest) {
		rest = rest[1:]
	}
	return path
}

func (s *replays) hints(focused *replayItem) []ui.Hint {
	hints := []ui.Hint{
		ui.On(controls.Confirm, lang.T("Watch"), nil),
		keepHint(s.app, lang.T("Keep"), focused.Name, &focused.Kept),
	}
	if id := focused.ID(); slices.Contains(s.unfinished, id) {
		hints = append(hints, ui.Key(ebiten.KeyC, controls.PadY, lang.T("Continue"), func() { continueRound(s.app, id) }))
	}
	return hints
}

func keepHint(app *App, label, name string, kept *bool) ui.Hint {
	if *kept {
		label = lang.T("Stop keeping")
	}
	return ui.Key(ebiten.KeyK, controls.PadX, label, func() { toggleKept(app, name, kept) })
}

func toggleKept(app *App, name string, kept *bool) {
	*kept = !*kept
	app.Replays.Keep(name, *kept)
}

// showRow returns where it has put the star of a kept replay, and the tag.
func (s *replays) showRow(f *ui.Frame, row ui.Rect, ink ui.Ink, item *replayItem, focused bool) (star, tag ui.Rect) {
	if name := item.Name; item.header == nil {
		item.header = fetch(func() (replay.Header, error) {
			r, err := s.app.Replays.Read(name)
			if err != nil {
				return replay.Header{}, err
			}
			return r.Header, nil
		})
	}
	quiet := ui.Style{Size: ui.Small, Color: ink.Muted}
	if star = row.CutLeft(20); item.Kept {
		f.Star(star, ink.Accent)
	} else if focused {
		f.Star(star, ui.Fade(ink.Text, 0.2))
	}
	row.CutLeft(8)
	f.Text(row.CutLeft(150), item.Modified.Format("2006-01-02 15:04"), quiet)
	quiet.Align = ui.End
	switch h := &item.header.value; {
	case !item.header.ready.Load():
	case item.header.err != nil:
		f.Text(row.CutRight(160), lang.T("Cannot be read"), quiet)
		f.Text(row, textfile.Printable(item.Name), ui.Style{Color: ink.Muted})
	default:
		f.Text(row.CutRight(64), lang.Clock(h.Elapsed), quiet)
		f.Text(row.CutRight(76), strconv.Itoa(headlinePoints(h)), ui.Style{Bold: true, Align: ui.End, Color: ink.Text})
		tag = row.CutRight(104)
		f.Text(tag, s.tag(item.ID(), h), ui.Style{Size: ui.Small, Align: ui.End, Color: ink.Accent})
		f.Text(row, roundTitle(h.Setup), ui.Style{Bold: true, Color: ink.Text})
	}
	return star.Pad(-8, 0), tag
}

// headlinePoints are the best person's, or with no people the best bot's.
func headlinePoints(h *replay.Header) (best int) {
	botsOnly := h.Setup.Humans() == 0
	for slot, seat := range h.Setup.Seats {
		if seat.Human() || botsOnly {
			best = max(best, h.Points[slot])
		}
	}
	return best
}

func (s *replays) tag(id string, h *replay.Header) string {
	switch {
	case slices.Contains(s.unfinished, id):
		return lang.T("Unfinished")
	case h.Practice:
		return lang.T("Practice")
	case s.scored[id]:
		return lang.T("High score")
	}
	return ""
}
