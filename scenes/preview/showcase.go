package preview

import (
	"slices"

	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/store"
	"snake/scenes/choices"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/modes"
)

// Offer is a setup as the menus present it.
type Offer struct {
	Setup      match.Setup
	About      string // translated
	UsualSpeed int    // the mode's own speed, or 0 if the player cannot choose another
	Best       int
}

// OfferOf is a mode of the catalogue, at the speed that the player chose last.
func OfferOf(app *shell.App, mode modes.Mode) Offer {
	setup := mix.Default(mode, app.Now)
	o := Offer{Setup: app.Profile.WithSpeed(setup), About: lang.Of(mode.About), UsualSpeed: shell.UsualSpeed(setup)}
	if o.Setup.Day != "" {
		o.About = lang.T("Today: %s.", words.TwistNames(o.Setup))
		if streak := mix.Streak(app.Store, app.Now); streak > 0 {
			o.About += " " + lang.T("Days in a row: %d.", streak)
		}
	}
	o.Best = app.Store.Best(o.Setup.Key())
	return o
}

// BestLabel is "Best 87", or "" if there is no score yet.
func (o Offer) BestLabel() string {
	if o.Best == 0 {
		return ""
	}
	return lang.T("Best %d", o.Best)
}

// Showcase is the right half of a menu: an offer in play, with its description and its speed.
type Showcase struct {
	Preview Preview
}

// Show calls changed when the player has chosen another speed.
func (s *Showcase) Show(f *ui.Frame, app *shell.App, area ui.Rect, o Offer, changed func()) {
	const aboutHeight, gap = 50, 12
	area = area.Centered(area.W, min(area.H, area.W*0.78+aboutHeight+choices.SpeedsHeight+gap))
	speedArea, aboutArea := area.CutBottom(choices.SpeedsHeight), area.CutBottom(aboutHeight)
	area.CutBottom(gap)
	s.Preview.Show(f, app, area, o.Setup)
	f.Paragraph(aboutArea, o.About, ui.Caption(f))
	if o.UsualSpeed == 0 {
		return
	}
	speeds := choices.SpeedsWith(o.UsualSpeed, o.Setup.Speed)
	choices.ShowSpeeds(f, speedArea, lang.T("Speed"), speeds, slices.Index(speeds, o.Setup.Speed), func(i int) {
		app.ChangeSettings(func(s *store.Settings) { s.SetSpeed(o.Setup.Mode, speeds[i]) })
		changed()
	})
}
