package scenes

import (
	"snake/internal/campaign"
	"snake/internal/lang"
	"snake/internal/match"
)

// origin is the part of the game that a round belongs to: the menus, the campaign or the editor.
type origin interface {
	// briefing is what to say before the first key, the weightiest first.
	briefing(setup match.Setup) []string
	// hasBest reports whether there is a best score to beat.
	hasBest() bool
	// conclude may count the round that has just ended, and change its result.
	conclude(p *play)
	wayOut() (label string, leave func())
}

// originOf goes by the setup, so a stage counts however it was started or continued.
func originOf(app *App, setup match.Setup, notes roundNotes) origin {
	if notes.trial {
		return fromEditor{fromMenu{app}}
	}
	if stage, ok := campaign.StageOf(setup); ok && app.progress.Unlocked(stage) {
		return fromCampaign{app, stage}
	}
	return fromMenu{app}
}

// fromMenu is the origin of an ordinary round.
type fromMenu struct{ app *App }

func (fromMenu) briefing(setup match.Setup) (notes []string) {
	const mostExplained = 4 // of more twists it gives only the names
	if about := roundAbout(setup); about != "" {
		notes = append(notes, about)
	}
	if len(setup.Twists) > mostExplained {
		return append(notes, twistNames(setup))
	}
	for _, twist := range setup.Twists {
		notes = append(notes, lang.T("%s: %s", lang.Of(twist.Name), lang.Of(twist.About)))
	}
	return notes
}

func (fromMenu) hasBest() bool { return true }

func (fromMenu) conclude(*play) {}

func (o fromMenu) wayOut() (string, func()) { return lang.T("Menu"), o.app.Home }
