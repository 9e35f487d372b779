// Package tally has the screens that follow a round of a series: the tally, and at the end the podium.
package tally

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/series"
	"snake/scenes/icons"
	"snake/scenes/play"
	"snake/scenes/replays"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// Screen takes the place of a round's result in a series. The zero Screen is ready.
type Screen struct {
	view
	list   ui.List
	scroll ui.Scroll
}

// view is what both screens are drawn from.
type view struct {
	app    *shell.App
	setup  match.Setup
	series series.Series
	sides  []series.Side
	awards []series.Award
	opened time.Time
}

const (
	pageHeight = 620
	mostAwards = 3

	headingHeight = 90
)

// Show shows how the series stands after the loop's round.
func (s *Screen) Show(f *ui.Frame, loop *play.Loop) {
	if s.app == nil {
		s.view = view{loop.App, loop.Setup(), *loop.Series, loop.Series.Standings(), loop.Series.Awards(mostAwards), loop.App.Now}
	}
	page, button := s.layOut(f,
		ui.On(controls.Back, lang.T("Back"), s.app.Pop),
		ui.Key(ebiten.KeyV, controls.PadY, lang.T("Watch the replay"), func() { replays.Watch(s.app, loop.Recorder.Replay()) }),
	)
	if f.NoticesIn(f.Bounds()); f.Touch() {
		f.NoticesIn(page) // the footer's buttons must stay in view
	}
	label := lang.T("Next round: %s", words.Title(s.series.Next()))
	if s.series.Over() {
		label = lang.T("Rematch")
		podium{s.view}.show(f, page)
	} else {
		interval{s.view}.show(f, page, &s.scroll, lang.Of(string(loop.World().Round.Reason)))
	}
	s.list.Show(f, button, play.GoOn(loop, label).Key(ebiten.KeyEnter))
}

// layOut shows the hints, and gives the room for the standings and for the button that goes on.
func (s *Screen) layOut(f *ui.Frame, hints ...ui.Hint) (page, button ui.Rect) {
	if f.Low() {
		page = f.Footer()
		line := page.CutBottom(ui.TouchRow)
		f.Hints(line.CutLeft(line.W/2), hints...)
		return page.Pad(0, 4), line.Pad(6, 3)
	}
	page = f.Footer(hints...)
	height := float64(pageHeight)
	if f.Upright() {
		height = page.H
	} else if !s.series.Over() {
		height = min(height, headingHeight+interval{s.view}.height(f, sidePitch)+ui.RowHeight+40)
	}
	page = page.Centered(min(page.W, 940), min(page.H, height))
	page.CutTop(14)
	button = page.CutBottom(ui.RowHeight)
	page.CutBottom(12)
	if !f.Upright() {
		button = button.Centered(420, button.H)
	}
	return page, button
}

// eased runs from 0 to 1 over a time that starts some while after the screen opened.
func (v view) eased(after, over time.Duration) float64 {
	if v.app.Settings.ReducedMotion {
		return 1
	}
	left := 1 - min(max(float64(v.app.Now.Sub(v.opened)-after)/float64(over), 0), 1)
	return 1 - left*left*left
}

func (v view) name(slot int) string { return words.SeatName(v.setup, slot) }

func (v view) sideName(side series.Side) string {
	if side.Team > 0 {
		return words.TeamName(side.Team)
	}
	return v.name(side.Slots[0])
}

// members names as many of a team's players as fit a width, and counts the rest.
func (v view) members(side series.Side, width float64) (text string) {
	var names []string
	for i, slot := range side.Slots {
		names = append(names, v.name(slot))
		longer := strings.Join(names, " · ")
		if rest := len(side.Slots) - len(names); rest > 0 {
			longer += " +" + strconv.Itoa(rest)
		}
		if i > 0 && (ui.Style{Size: ui.Small}).Width(longer) > width {
			break
		}
		text = longer
	}
	return text
}

func (v view) isPerson(slot int) bool { return v.setup.Seats[slot].Human() }

// listed is the first count sides. Bots give up their places to people.
func (v view) listed(count int) []series.Side {
	sides := slices.Clone(v.sides)
	for i := len(sides) - 1; i >= 0 && len(sides) > count; i-- {
		if !slices.ContainsFunc(sides[i].Slots, v.isPerson) {
			sides = slices.Delete(sides, i, i+1)
		}
	}
	return sides
}

// showBadge shows a team's mark, or for team 0 a player's badge, in the middle of an area.
func (v view) showBadge(f *ui.Frame, area ui.Rect, team, slot int) {
	icons.Side(f, v.app.Theme, area.Fit(1, 1), team, v.setup.Seats[slot].Color)
}

func showHeading(f *ui.Frame, page *ui.Rect, above, title string) {
	big := ui.Style{Size: 40, Bold: true, Align: ui.Center}
	switch {
	case f.Upright():
		big.Size = min(page.H/20, ui.Title)
		page.CutTop(f.Paragraph(*page, above, ui.Caption(f)) + 4)
		page.CutTop(f.Paragraph(*page, title, big) + 10)
	case f.Low():
		big.Size = ui.Title
		f.Text(page.CutTop(22), above, ui.Caption(f))
		f.Text(page.CutTop(40), title, big)
	default:
		area := page.CutTop(headingHeight)
		f.Text(area.CutTop(26), above, ui.Caption(f))
		f.Text(area.CutTop(52), title, big)
	}
}
