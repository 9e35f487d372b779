package campaign

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/campaign"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/play"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// origin is the play.Origin of a round that can earn a stage's stars.
type origin struct {
	app    *shell.App
	rounds *play.Launcher
	stage  campaign.Stage
}

// OriginOf gives the origin of a setup that is an unlocked stage.
func OriginOf(app *shell.App, rounds *play.Launcher, setup match.Setup) (play.Origin, bool) {
	stage, ok := campaign.StageOf(setup)
	return origin{app, rounds, stage}, ok && app.Progress.Unlocked(stage)
}

func (o origin) Briefing(match.Setup) []string {
	return []string{lang.Of(o.stage.About), words.Goal(o.stage.Goal), lang.T("Three stars: %s", limitFor(o.stage, campaign.MaxStars))}
}

// HasBest is false, since a stage is rated by time or moves, and not by points.
func (origin) HasBest() bool { return false }

func (o origin) Exit() (string, func()) {
	return lang.T("Level map"), func() { backToMap(o.app, o.rounds, o.stage.Course()) }
}

// Conclude records a win, and offers the next stage.
func (o origin) Conclude(loop *play.Loop, result *play.Result) {
	state := loop.World().Round
	record, before := o.stage.Rate(loop.Recorder.Match), o.app.Progress.Best(o.stage)
	if !record.Cleared() && (!state.Over() || state.Reason == components.NoLivesLeft) {
		result.Title, result.Winners = lang.T("Game over"), nil // whoever was ahead
	}
	if loop.Recorder.Practice {
		return
	}
	if result.Praise = ""; !record.Cleared() {
		return
	}
	o.app.Progress.KeepBest(o.stage, record)
	result.Stars, result.Detail = record.Stars, ""
	switch {
	case o.stage.Puzzle:
		result.Title = lang.T("Solved!")
	case loop.Setup().Humans() == 1 || state.Outcome == components.Draw: // else it names the winner
		result.Title = lang.T("Level cleared!")
	}
	if record.Stars < campaign.MaxStars {
		result.Detail = lang.T("Another star: %s", limitFor(o.stage, record.Stars+1))
	}
	if before.Cleared() && record.Seconds < before.Seconds {
		result.Praise = lang.T("Your fastest yet!")
	} else if record.Moves < before.Moves {
		result.Praise = lang.T("Your fewest yet!")
	}
	if row, ok := o.nextRow(loop); ok {
		result.Rows = slices.Insert(result.Rows, 0, row.Key(ebiten.KeyN))
	}
}

func (o origin) nextRow(loop *play.Loop) (ui.Row, bool) {
	next, ok := o.stage.Next()
	if !ok {
		return ui.Button(lang.T("The ending"), func() { o.app.Replace(newEnding(o.app, o.rounds)) }), !o.stage.Puzzle
	}
	return ui.Button(lang.T("Next level"), func() { play.Next(loop, o.app.Profile.WithColor(next.Setup(loop.Setup().Humans()))) }), o.app.Progress.Unlocked(next)
}

// backToMap goes back to a course's map, or opens it for a round that began elsewhere.
func backToMap(app *shell.App, rounds *play.Launcher, course campaign.Course) {
	if _, ok := app.Below().(*Map); ok {
		app.Pop()
		return
	}
	app.Replace(Of(app, rounds, course))
}
