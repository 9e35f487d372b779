package scenes

import (
	"slices"

	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/store"
	"snake/scenes/ui"
	"snake/systems/modes"
)

// offer is a setup as the menus present it.
type offer struct {
	setup match.Setup
	about string // translated
	usual int    // the mode's own speed, or 0 if the player cannot choose another
	best  int
}

// offerOf is a mode of the catalogue, at the speed that the player chose last.
func offerOf(app *App, mode modes.Mode) offer {
	setup := mix.Default(mode, app.Now)
	o := offer{setup: app.atOwnSpeed(setup), about: lang.Of(mode.About), usual: usualSpeed(setup)}
	if o.setup.Day != "" {
		o.about = lang.T("Today: %s.", twistNames(o.setup))
		if streak := mix.Streak(app.Store, app.Now); streak > 0 {
			o.about += " " + lang.T("Days in a row: %d.", streak)
		}
	}
	o.best = app.Store.Best(o.setup.Key())
	return o
}

func (o offer) bestLabel() string {
	if o.best == 0 {
		return ""
	}
	return lang.T("Best %d", o.best)
}

// showcase is the right half of a menu: an offer in play, with its description and its speed.
type showcase struct {
	preview preview
}

// show calls changed when the player has chosen another speed.
func (s *showcase) show(f *ui.Frame, app *App, area ui.Rect, o offer, changed func()) {
	const aboutHeight, gap = 50, 12
	area = area.Centered(area.W, min(area.H, area.W*0.78+aboutHeight+speedsHeight+gap))
	speedArea, aboutArea := area.CutBottom(speedsHeight), area.CutBottom(aboutHeight)
	area.CutBottom(gap)
	s.preview.show(f, app, area, o.setup)
	f.Paragraph(aboutArea, o.about, caption(f))
	if o.usual == 0 {
		return
	}
	speeds := speedsWith(o.usual, o.setup.Speed)
	showSpeeds(f, speedArea, lang.T("Speed"), speeds, slices.Index(speeds, o.setup.Speed), func(i int) {
		app.ChangeSettings(func(s *store.Settings) { s.SetSpeed(o.setup.Mode, speeds[i]) })
		changed()
	})
}
