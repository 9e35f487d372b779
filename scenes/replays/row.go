package replays

import (
	"strconv"

	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/textfile"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// listItem is a row of the list of replays.
type listItem struct {
	*File
	header *background[replay.Header] // nil until the row has been in view
}

// rowParts is where a row shows what. The star, the tag and the cross take a click of their own.
type rowParts struct{ star, date, title, tag, points, clock, cross ui.Rect }

// layOutRow makes one line, or two on an upright screen.
func layOutRow(f *ui.Frame, row ui.Rect) (at rowParts) {
	if f.Upright() {
		row = row.Pad(0, 5)
		top := row.CutTop(26)
		at.points, at.star = top.CutRight(52), top.CutRight(20)
		at.date, at.clock = row.CutLeft(140), row.CutRight(56)
		at.title, at.tag = top, row
		return at
	}
	at.star, at.cross = row.CutLeft(20), row.CutRight(20)
	row.CutLeft(8)
	row.CutRight(10)
	at.date, at.clock, at.points, at.tag = row.CutLeft(150), row.CutRight(64), row.CutRight(76), row.CutRight(104)
	at.title = row
	return at
}

// show draws the row. Scored is whether the replay's round is in a table of scores.
func (item *listItem) show(f *ui.Frame, app *shell.App, row ui.Rect, ink ui.Ink, focused, scored bool) rowParts {
	file := item.entry()
	if item.header == nil {
		item.header = inBackground(func() (replay.Header, error) {
			r, err := app.Replays.Read(file)
			if err != nil {
				return replay.Header{}, err
			}
			return r.Header, nil
		})
	}
	at := layOutRow(f, row)
	if file.Kept {
		f.Star(at.star, ink.Accent)
	} else if focused && !f.Touch() {
		f.Star(at.star, ui.Fade(ink.Text, 0.2))
	}
	if focused && !f.Touch() {
		f.Text(at.cross, "×", ui.Style{Size: ui.Large, Align: ui.Center, Color: ink.Muted})
	}
	quiet := ui.Style{Size: ui.Small, Color: ink.Muted}
	f.Text(at.date, file.Modified.Format(timeLayout), quiet)
	quiet.Align = ui.End
	switch h := &item.header.value; {
	case !item.header.ready.Load():
	case item.header.err != nil:
		at.tag.W = at.points.X + at.points.W - at.tag.X
		f.Text(at.tag, lang.T("Cannot be read"), quiet)
		name := ui.Style{Color: ink.Muted}
		f.Text(at.title, name.Cut(textfile.Printable(file.Name), at.title.W), name)
	default:
		f.Text(at.clock, lang.Clock(h.Elapsed), quiet)
		f.Text(at.points, strconv.Itoa(headlinePoints(h)), ui.Style{Bold: true, Align: ui.End, Color: ink.Text})
		f.Text(at.tag, item.tag(h, scored), ui.Style{Size: ui.Small, Align: ui.End, Color: ink.Accent})
		f.Text(at.title, words.Title(h.Setup), ui.Style{Bold: true, Color: ink.Text})
	}
	return at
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

func (item *listItem) tag(h *replay.Header, scored bool) string {
	switch {
	case item.listed.Waiting:
		return lang.T("Unfinished")
	case h.Practice:
		return lang.T("Practice")
	case scored:
		return lang.T("High score")
	}
	return ""
}
