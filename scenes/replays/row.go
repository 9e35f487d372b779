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

// clickTargets are the parts of a row that take a click of their own.
type clickTargets struct{ star, tag, cross ui.Rect }

// show draws the row. Scored is whether the replay's round is in a table of scores.
func (item *listItem) show(f *ui.Frame, app *shell.App, row ui.Rect, ink ui.Ink, focused, scored bool) clickTargets {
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
	f.Text(row.CutLeft(150), file.Modified.Format(timeLayout), quiet)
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
		f.Text(tag, item.tag(h, scored), ui.Style{Size: ui.Small, Align: ui.End, Color: ink.Accent})
		f.Text(row, words.Title(h.Setup), ui.Style{Bold: true, Color: ink.Text})
	}
	return clickTargets{star.Pad(-8, 0), tag, cross.Pad(-8, 0)}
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
