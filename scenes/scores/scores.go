// Package scores is the screen of the ten best results of each setup.
package scores

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/store"
	"snake/internal/textfile"
	"snake/scenes/replays"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// Scores is the screen of best results: setups on the left, one's table on the right.
type Scores struct {
	app       *shell.App
	tables    []store.Table // the one scored in last comes first
	setups    ui.List
	results   ui.List
	described map[string]description // of the setups that have been in view
	inTable   bool                   // the keys move through the results, not the setups
}

// New opens at the table with a key, or else at the one that was last scored in.
func New(app *shell.App, key string) *Scores {
	s := &Scores{app: app, tables: app.Store.Tables(), described: map[string]description{},
		setups: ui.List{RowHeight: 59}}
	slices.SortStableFunc(s.tables, func(a, b store.Table) int { return latest(b).Compare(latest(a)) })
	s.setups.Focus = max(slices.IndexFunc(s.tables, func(table store.Table) bool { return table.Setup == key }), 0)
	return s
}

func latest(table store.Table) time.Time {
	return slices.MaxFunc(table.Scores, func(a, b store.Score) int { return a.Date.Compare(b.Date) }).Date
}

func (s *Scores) describe(key string) description {
	about, ok := s.described[key]
	if !ok {
		about = describe(key)
		s.described[key] = about
	}
	return about
}

// Update implements shell.Scene.
func (s *Scores) Update(f *ui.Frame) {
	if len(s.tables) == 0 {
		middle := f.Page(lang.T("Scores"), s.app.Pop)
		middle = middle.Centered(middle.W, 190)
		f.Star(middle.CutTop(80), f.Colors.Panel)
		f.Text(middle.CutTop(50), lang.T("No scores yet"), ui.Style{Size: ui.Large, Bold: true, Align: ui.Center})
		f.Paragraph(middle, lang.T("Eat a raspberry, and you are on the list."), ui.Style{Align: ui.Center, Color: f.Colors.Muted})
		return
	}
	hint := ui.On(controls.Confirm, lang.T("Pick a round"), nil)
	if f.Touch() {
		hint = ui.On(controls.Confirm, lang.T("Watch its replay"), func() { s.watch(s.results.Focus) }).Main()
	} else if s.inTable {
		hint = ui.On(controls.Confirm, lang.T("Watch its replay"), nil)
	}
	body := f.Page(lang.T("Scores"), s.app.Pop, ui.Note("↑ ← ↓ →", lang.T("Move")), hint)
	const setupsShare, headingHeight = 0.38, 34 // on an upright screen
	left := f.Split(&body, body.W*0.29-6, 1-min(setupsShare, (float64(len(s.tables))*s.setups.RowHeight+headingHeight)/body.H))
	if f.Upright() {
		f.Text(left.CutTop(headingHeight), lang.T("What you have played"), ui.Style{Size: ui.Medium, Bold: true, Color: f.Colors.Accent})
	}

	switch mouse := f.In.Mouse; {
	case mouse.Moved || mouse.Left.Pressed || mouse.Wheel != 0:
		s.inTable = body.Contains(f.Pointer())
	case f.In.Did(controls.Left) || f.In.Did(controls.Right):
		s.inTable = f.In.Did(controls.Right)
	}
	if s.inTable {
		withoutInput(f, func() { s.showSetups(f, left) })
	} else {
		before := s.setups.Focus
		if s.showSetups(f, left); s.setups.Focus != before || !f.Touch() {
			s.results = ui.List{}
		}
	}
	s.showTable(f, body, s.tables[s.setups.Focus])
}

func (s *Scores) watch(place int) {
	replays.WatchRound(s.app, s.tables[s.setups.Focus].Scores[place].Round)
}

func withoutInput(f *ui.Frame, show func()) {
	in := f.In
	f.In = controls.Input{}
	show()
	f.In = in
}

func (s *Scores) showSetups(f *ui.Frame, area ui.Rect) {
	s.setups.ShowLong(f, area, len(s.tables), func(i int) ui.Row {
		return ui.Custom(func() { s.inTable = true }, func(inside ui.Rect, ink ui.Ink) {
			about := s.describe(s.tables[i].Setup)
			inside = inside.Pad(0, 5)
			if about.changes != "" {
				f.Text(inside.CutBottom(19), about.changes, ui.Style{Size: ui.Small, Color: ink.Muted})
			}
			f.Text(inside, about.title, ui.Style{Bold: true, Color: ink.Text})
		})
	})
}

func (s *Scores) showTable(f *ui.Frame, area ui.Rect, table store.Table) {
	about := s.describe(table.Setup)
	f.Text(area.CutTop(28), about.title, ui.Style{Size: ui.Large, Bold: true})
	details, height := ui.Style{Size: ui.Small, Color: f.Colors.Muted}, 42.0
	if f.Touch() {
		height = min(details.Height(about.details, area.W), 62) + 6
	}
	f.Paragraph(area.CutTop(height), about.details, details)
	showLine := showScoreLine
	if s.results.RowHeight, s.results.Inspect = 38, true; f.Touch() {
		showLine, s.results.RowHeight = showScoreCard, 58
	} else {
		heading := ui.Style{Size: ui.Small, Bold: true, Color: f.Colors.Accent}
		showLine(f, area.CutTop(26).Pad(14, 0), heading, heading,
			scoreLine{"", lang.T("Name"), lang.T("Score"), lang.T("Length"), lang.T("Time"), lang.T("Date")})
	}

	show := func(i int, inside ui.Rect, ink ui.Ink) {
		score, place := table.Scores[i], strconv.Itoa(i+1)
		if i == 0 {
			place = ""
			f.Star(ui.Rect{X: inside.X, Y: inside.Y, W: 20, H: inside.H}, ink.Accent)
		}
		name := cmp.Or(textfile.Printable(score.Name), words.PlayerName(score.Slot+1))
		showLine(f, inside, ui.Style{Bold: true, Color: ink.Text}, ui.Style{Size: ui.Small, Color: ink.Muted},
			scoreLine{place, name, strconv.Itoa(score.Points), strconv.Itoa(score.Length), lang.Clock(score.Time), score.Day()})
	}
	if f.Touch() {
		showOpenPlaces(f, area, len(table.Scores), s.results.RowHeight)
	}
	list := func() {
		s.results.ShowLong(f, area, len(table.Scores), func(i int) ui.Row {
			return ui.Custom(func() { s.watch(i) }, func(inside ui.Rect, ink ui.Ink) { show(i, inside, ink) })
		})
	}
	switch {
	case s.inTable:
		list()
	case f.Touch(): // a finger may scroll it at any time
		withoutInput(f, list)
	default: // as the list shows them, but with no focus
		for i := range table.Scores {
			row, ink := area.CutTop(s.results.RowHeight), f.Ink(false)
			row.CutBottom(6)
			f.Round(row, row.H/4, ink.Fill)
			show(i, row.Pad(14, 0), ink)
		}
	}
}

// showOpenPlaces outlines the places below those that are taken, as far as the area has room.
func showOpenPlaces(f *ui.Frame, area ui.Rect, taken int, pitch float64) {
	area.CutTop(float64(taken) * pitch)
	for place := taken + 1; place <= store.ScoresKept && area.H >= pitch; place++ {
		row := area.CutTop(pitch)
		row.CutBottom(6)
		f.Outline(row, 12, 1.5, f.Colors.Panel)
		f.Text(row.CutLeft(48), strconv.Itoa(place), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	}
}

type scoreLine struct{ place, name, points, length, time, date string }

func showScoreLine(f *ui.Frame, area ui.Rect, strong, quiet ui.Style, line scoreLine) {
	unit := area.W / 100
	quiet.Align = ui.Center
	f.Text(area.CutLeft(20), line.place, quiet)
	area.CutLeft(10)
	quiet.Align = ui.End
	f.Text(area.CutRight(max(20*unit, 104)), line.date, quiet)
	f.Text(area.CutRight(12*unit), line.time, quiet)
	f.Text(area.CutRight(13*unit), line.length, quiet)
	points := strong
	points.Align = ui.End
	f.Text(area.CutRight(13*unit), line.points, points)
	f.Text(area, line.name, strong)
}

// showScoreCard is showScoreLine on two lines, which need no heading.
func showScoreCard(f *ui.Frame, area ui.Rect, strong, quiet ui.Style, line scoreLine) {
	place, points := quiet, strong
	place.Align, points.Align, points.Size = ui.Center, ui.End, ui.Large
	f.Text(area.CutLeft(20), line.place, place)
	area.CutLeft(10)
	area = area.Pad(0, 4)
	f.Text(area.CutBottom(19), lang.T("Length")+" "+line.length+" · "+line.time+" · "+line.date, quiet)
	f.Text(area.CutRight(points.Width(line.points)), line.points, points)
	f.Text(area, line.name, strong)
}
