package scenes

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/campaign"
	"snake/internal/lang"
	"snake/scenes/ui"
)

// This file is what a round says and offers when it is a stage of the campaign.

func (p *play) stageNotes() []string {
	stage := p.stage
	return []string{
		lang.Of(stage.About),
		goalText(stage.Goal),
		lang.T("Three stars within %s", clock(stage.Limit(campaign.MaxStars))),
	}
}

// concludeStage counts a win, and leads on from it.
func (p *play) concludeStage() {
	stage, c := *p.stage, &p.conclusion
	record, before := stage.Rate(p.recorder.Match), p.app.progress.Best(stage)
	if p.recorder.Practice {
		return
	}
	if c.praise = ""; !record.Cleared() {
		if p.world().Round.Reason == components.NoLivesLeft {
			c.title = lang.T("Game over") // whoever was ahead
		}
		return
	}
	p.app.progress.Note(stage, record)
	c.stars, c.detail = record.Stars, ""
	if len(p.steering.helms) == 1 || p.world().Round.Outcome == components.Draw { // else it names the winner
		c.title = lang.T("Level cleared!")
	}
	if record.Stars < campaign.MaxStars {
		c.detail = lang.T("Another star within %s", clock(stage.Limit(record.Stars+1)))
	}
	if before.Cleared() && record.Seconds < before.Seconds {
		c.praise = lang.T("Your fastest yet!")
	}
	onward := ui.Button(lang.T("The ending"), func() { p.app.Replace(newEnding(p.app)) })
	if next, ok := stage.Next(); ok {
		onward = ui.Button(lang.T("Next level"), func() { p.playStage(next) })
	}
	c.rows = slices.Insert(c.rows, 0, onward.Key(ebiten.KeyN))
}

// playStage goes on with the same people, on the same keys.
func (p *play) playStage(stage campaign.Stage) {
	setup := p.app.inOwnColor(stage.Setup(p.setup().Humans()))
	p.app.Replace(playWith(p.app, setup.Reseeded(p.app.Seed()), p.steering.devices()))
}

// showMap goes back to the level map, or opens it for a round that began elsewhere.
func (a *App) showMap() {
	if _, ok := a.below().(*campaignScreen); ok {
		a.Pop()
		return
	}
	a.Replace(newCampaign(a))
}
