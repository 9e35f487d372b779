// Package campaign is the screens of the campaign and of the puzzles: the level map, the ending, and what a
// stage adds to a round. The stages and the player's progress are in internal/campaign.
package campaign

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/icons"
	"snake/scenes/play"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// Map is the level map, beside the stage that has the focus.
type Map struct {
	app     *shell.App
	rounds  *play.Launcher
	course  campaign.Course
	trail   trail
	players int
	reached int // the number of the first stage still to be cleared

	setup   match.Setup // of the stage in view
	preview preview.Preview
}

// Of opens a course's map at the first stage that is still to be cleared.
func Of(app *shell.App, rounds *play.Launcher, course campaign.Course) *Map {
	c := &Map{app: app, rounds: rounds, course: course, players: 1}
	c.Resume()
	return c
}

// Resume moves the focus on if the player has got further.
func (c *Map) Resume() {
	if current, _ := c.app.Progress.Current(c.course); current.Number != c.reached {
		c.reached, c.trail.focus = current.Number, current.Number-1
	}
}

// Update implements shell.Scene.
func (c *Map) Update(f *ui.Frame) {
	other := lang.T("Play for two")
	if c.players > 1 {
		other = lang.T("Play alone")
	}
	title, hints := lang.T("Puzzles"), []ui.Hint{ui.On(controls.Confirm, lang.T("Play"), c.play).Main()}
	if !c.stage().Puzzle {
		title = lang.T("Campaign")
		hints = append(hints, ui.Key(ebiten.KeyTab, controls.PadX, other, func() { c.players = c.players%campaign.MaxPlayers + 1 }))
	}
	if f.Touch() {
		slices.Reverse(hints) // the main button is on the right
	}
	body := f.Page(title, c.app.Pop, hints...)
	c.showTotal(f, f.TitleLine(body))
	chosen := c.trail.show(f, c.app, c.course, f.Split(&body, body.W*0.53, 0.48))
	c.showStage(f, body)
	if chosen {
		c.play()
	}
}

func (c *Map) stage() campaign.Stage { return c.course[c.trail.focus] }

func (c *Map) play() {
	if !c.app.Progress.Unlocked(c.stage()) {
		c.app.Notify(whyLocked(c.stage()))
		return
	}
	c.rounds.Start(c.stage().Setup(c.players))
}

func (c *Map) showTotal(f *ui.Frame, area ui.Rect) {
	style := ui.Style{Size: ui.Large, Bold: true}
	if f.Upright() {
		style.Size, area = ui.Body, area.Pad(0, 7)
	}
	total := lang.T("%d / %d", c.app.Progress.TotalOf(c.course).Stars, c.course.Stars())
	f.Text(area.CutRight(style.Width(total)), total, style)
	area.CutRight(6)
	icons.Stars(f, c.app.Theme, area.CutRight(area.H), 1, 1)
}

func (c *Map) showStage(f *ui.Frame, area ui.Rect) {
	stage := c.stage()
	if c.setup.Level == nil || c.setup.Level.Name != stage.Name || c.setup.Humans() != c.players {
		c.setup = stage.Setup(c.players)
	}
	name, goal := lang.T("%d. %s", stage.Number, lang.Of(stage.Name)), words.Goal(stage.Goal)
	nameStyle, goalStyle := ui.Style{Size: ui.Large, Bold: true, Align: ui.Center}, ui.Style{Bold: true, Align: ui.Center, Color: f.Colors.Accent}
	if f.Touch() {
		f.Text(area.CutTop(32), name, nameStyle)
		c.showStanding(f, area.CutBottom(22))
		c.showLimits(f, area.CutBottom(30))
		goalStyle.Size = ui.Medium
		f.Text(area.CutBottom(26), goal, goalStyle)
		picture, about := preview.Divide(area, 48)
		c.preview.Show(f, c.app, picture, c.setup)
		preview.Caption(f, about, lang.Of(stage.About))
		return
	}
	area = area.Centered(area.W, min(area.H, area.W+160))
	facts := area.CutBottom(200)
	c.preview.Show(f, c.app, area, c.setup)
	facts.CutTop(8)
	f.Text(facts.CutTop(34), name, nameStyle)
	preview.Caption(f, facts.CutTop(48), lang.Of(stage.About))
	f.Text(facts.CutTop(30), goal, goalStyle)
	c.showLimits(f, facts.CutTop(44))
	c.showStanding(f, facts)
}

// showLimits says what two stars take, and three.
func (c *Map) showLimits(f *ui.Frame, area ui.Rect) {
	stage, limits := c.stage(), area.Centered(min(area.W, 380), 26)
	for _, stars := range []int{2, campaign.MaxStars} {
		limit, style := limitFor(stage, stars), ui.Style{Size: ui.Medium, Align: ui.End}
		cell := limits.CutLeft(limits.W * []float64{2: 0.42, 3: 1}[stars])
		cell = cell.Centered(float64(stars)*22+6+style.Width(limit), cell.H)
		icons.Stars(f, c.app.Theme, cell.CutLeft(float64(stars)*22), stars, stars)
		f.Text(cell, limit, style)
	}
}

func (c *Map) showStanding(f *ui.Frame, area ui.Rect) {
	stage, standing := c.stage(), ""
	switch best := c.app.Progress.Best(stage); {
	case best.Cleared() && stage.Puzzle:
		standing = lang.T("Your best: %s", lang.T("%d moves", best.Moves))
	case best.Cleared():
		standing = lang.T("Your best: %s", lang.Clock(best.Time()))
	case !c.app.Progress.Unlocked(stage):
		standing = whyLocked(stage)
	}
	f.Text(area, standing, ui.Caption(f))
}

// limitFor is what two stars take, or three.
func limitFor(stage campaign.Stage, stars int) string {
	switch {
	case stage.Puzzle:
		return lang.T("%d moves", stage.MovesForStars(stars))
	case stars == campaign.MaxStars:
		return lang.T("%s, no crash", lang.Clock(stage.TimeForStars(stars)))
	}
	return lang.Clock(stage.TimeForStars(stars))
}

func whyLocked(stage campaign.Stage) string {
	if stage.Puzzle {
		return lang.T("Solve another puzzle first.")
	}
	return lang.T("Clear the level before it first.")
}

// Sample is a stage of the campaign, as a picture for a menu.
func Sample(id string) match.Setup {
	stages := campaign.Stages()
	return stages[slices.IndexFunc(stages, func(s campaign.Stage) bool { return s.ID == id })].Setup(1)
}
