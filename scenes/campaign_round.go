package scenes

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/campaign"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/ui"
)

// fromCampaign is the origin of a round that can earn a stage's stars.
type fromCampaign struct {
	app   *App
	stage campaign.Stage
}

func (o fromCampaign) briefing(match.Setup) []string {
	return []string{
		lang.Of(o.stage.About),
		goalText(o.stage.Goal),
		lang.T("Three stars within %s", lang.Clock(o.stage.Limit(campaign.MaxStars))),
	}
}

// hasBest is false, since a stage is rated by time and not by points.
func (fromCampaign) hasBest() bool { return false }

func (o fromCampaign) wayOut() (string, func()) { return lang.T("Level map"), o.app.showMap }

// conclude counts a win, and leads on from it.
func (o fromCampaign) conclude(p *play) {
	c, state := &p.result, p.world().Round
	record, before := o.stage.Rate(p.recorder.Match), o.app.progress.Best(o.stage)
	if !record.Cleared() && (!state.Over() || state.Reason == components.NoLivesLeft) {
		c.title, c.winner = lang.T("Game over"), nil // whoever was ahead
	}
	if p.recorder.Practice {
		return
	}
	if c.praise = ""; !record.Cleared() {
		return
	}
	o.app.progress.KeepBest(o.stage, record)
	c.stars, c.detail = record.Stars, ""
	if p.setup().Humans() == 1 || state.Outcome == components.Draw { // else it names the winner
		c.title = lang.T("Level cleared!")
	}
	if record.Stars < campaign.MaxStars {
		c.detail = lang.T("Another star within %s", lang.Clock(o.stage.Limit(record.Stars+1)))
	}
	if before.Cleared() && record.Seconds < before.Seconds {
		c.praise = lang.T("Your fastest yet!")
	}
	c.rows = slices.Insert(c.rows, 0, o.onward(p).Key(ebiten.KeyN))
}

func (o fromCampaign) onward(p *play) ui.Row {
	next, ok := o.stage.Next()
	if !ok {
		return ui.Button(lang.T("The ending"), func() { o.app.Replace(newEnding(o.app)) })
	}
	return ui.Button(lang.T("Next level"), func() { p.playNext(o.app.inOwnColor(next.Setup(p.setup().Humans()))) })
}

// showMap goes back to the level map, or opens it for a round that began elsewhere.
func (a *App) showMap() {
	if _, ok := a.below().(*campaignScreen); ok {
		a.Pop()
		return
	}
	a.Replace(newCampaign(a))
}
