package daily

import (
	"fmt"
	"strconv"
	"time"

	"snake/internal/lang"
	"snake/internal/medals"
	"snake/scenes/icons"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// months take the year.
var months = [...]string{
	lang.Mark("January %d"), lang.Mark("February %d"), lang.Mark("March %d"), lang.Mark("April %d"), lang.Mark("May %d"), lang.Mark("June %d"),
	lang.Mark("July %d"), lang.Mark("August %d"), lang.Mark("September %d"), lang.Mark("October %d"), lang.Mark("November %d"), lang.Mark("December %d"),
}

var weekdays = [...]string{lang.Mark("Mon"), lang.Mark("Tue"), lang.Mark("Wed"), lang.Mark("Thu"), lang.Mark("Fri"), lang.Mark("Sat"), lang.Mark("Sun")}

// calendar shows a month, with each day's medal. A day that counts for a streak without one has a dot.
type calendar struct {
	won  medals.Won
	days medals.Days
}

func (c calendar) show(f *ui.Frame, app *shell.App, title, area ui.Rect, monthsAgo int) {
	const week, gap = len(weekdays), 4
	year, month, date := app.Now.Date()
	today, first := time.Date(year, month, date, 0, 0, 0, 0, time.UTC), time.Date(year, month-time.Month(monthsAgo), 1, 0, 0, 0, 0, time.UTC)
	f.Text(title, fmt.Sprintf(lang.Of(months[first.Month()-1]), first.Year()), ui.Style{Bold: true, Align: ui.Center})
	heading := area.CutTop(24)
	for i, name := range weekdays {
		f.Text(heading.Column(i, week, gap), lang.Of(name), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	}
	before, length := (int(first.Weekday())+week-1)%week, first.AddDate(0, 1, -1).Day()
	for i := range length {
		place := before + i
		cell := area.Row(place/week, (before+length+week-1)/week, gap).Column(place%week, week, gap)
		c.showDay(f, app, cell, first.AddDate(0, 0, i), today)
	}
}

func (c calendar) showDay(f *ui.Frame, app *shell.App, cell ui.Rect, day, today time.Time) {
	style := ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted}
	if day.After(today) {
		f.Outline(cell, 10, 1.5, f.Colors.Panel)
	} else {
		f.Round(cell, 10, f.Colors.Panel)
	}
	if day.Equal(today) {
		f.Outline(cell, 10, 2.5, f.Colors.Accent)
		style.Bold, style.Color = true, f.Colors.Text
	}
	cell = cell.Inset(3)
	switch number := strconv.Itoa(day.Day()); {
	case cell.H >= 40:
		f.Text(cell.CutTop(18), number, style)
	case c.days.Has(day): // too low for both, so the mark stands for the number
		cell = cell.Inset(-2)
	default:
		f.Text(cell, number, style)
	}
	if !c.days.Has(day) {
		return
	}
	if medal := c.won.On(day); medal != medals.None {
		icons.Medal(f, app.Theme, cell.Inset(2), medal)
	} else {
		f.Round(cell.Centered(12, 12), 12, f.Colors.Accent)
	}
}
