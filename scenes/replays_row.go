package scenes

import (
	"strconv"

	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/textfile"
	"snake/scenes/ui"
)

// replayItem is a row of the list of replays.
type replayItem struct {
	*replayFile
	header *fetched[replay.Header] // nil until the row has been in view
}

// replayTargets are the parts of a row that take a click of their own.
type replayTargets struct{ star, tag, cross ui.Rect }

func (s *replays) row(f *ui.Frame, item *replayItem, focused bool) ui.Row {
	choose := func() { watchFile(s.app, item.entry()) }
	return ui.Custom(func() { choose() }, func(inside ui.Rect, ink ui.Ink) {
		// The mouse cannot get to the footer without crossing other rows.
		switch at := s.showRow(f, inside, ink, item, focused); {
		case f.Clicked(at.star):
			choose = func() { item.toggleStar(s.app) }
		case f.Clicked(at.tag) && item.listed.Waiting:
			choose = func() { continueRound(s.app, item.listed.ID()) }
		case f.Clicked(at.cross):
			choose = func() { s.askToDelete(f, item) }
		}
	})
}

func (s *replays) showRow(f *ui.Frame, row ui.Rect, ink ui.Ink, item *replayItem, focused bool) replayTargets {
	file := item.entry()
	if item.header == nil {
		item.header = fetch(func() (replay.Header, error) {
			r, err := s.app.Replays.Read(file)
			if err != nil {
				return replay.Header{}, err
			}
			return r.Header, nil
		})
	}
	var tag ui.Rect
	star, cross := row.CutLeft(20), row.CutRight(20)
	if file.Kept {
		f.Star(star, ink.Accent)
	} else if focused {
		f.Star(star, ui.Fade(ink.Text, 0.2))
	}
	if focused {
		f.Text(cross, "×", ui.Style{Size: ui.Large, Align: ui.Center, Color: ink.Muted})
	}
	row.CutLeft(8)
	row.CutRight(10)
	quiet := ui.Style{Size: ui.Small, Color: ink.Muted}
	f.Text(row.CutLeft(150), file.Modified.Format(replayTime), quiet)
	quiet.Align = ui.End
	switch h := &item.header.value; {
	case !item.header.ready.Load():
	case item.header.err != nil:
		f.Text(row.CutRight(160), lang.T("Cannot be read"), quiet)
		f.Text(row, textfile.Printable(file.Name), ui.Style{Color: ink.Muted})
	default:
		f.Text(row.CutRight(64), lang.Clock(h.Elapsed), quiet)
		f.Text(row.CutRight(76), strconv.Itoa(headlinePoints(h)), ui.Style{Bold: true, Align: ui.End, Color: ink.Text})
		tag = row.CutRight(104)
		f.Text(tag, s.tag(item, h), ui.Style{Size: ui.Small, Align: ui.End, Color: ink.Accent})
		f.Text(row, roundTitle(h.Setup), ui.Style{Bold: true, Color: ink.Text})
	}
	return replayTargets{star.Pad(-8, 0), tag, cross.Pad(-8, 0)}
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

func (s *replays) tag(item *replayItem, h *replay.Header) string {
	switch {
	case item.listed.Waiting:
		return lang.T("Unfinished")
	case h.Practice:
		return lang.T("Practice")
	case s.folder.value.scored[item.listed.ID()]:
		return lang.T("High score")
	}
	return ""
}
