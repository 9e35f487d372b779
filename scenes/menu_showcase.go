package scenes

import (
	"slices"
	"strconv"

	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/store"
	"snake/scenes/ui"
	"snake/systems/modes"
)

// speeds are those on offer, in steps a second, beside a mode's own.
var speeds = []int{5, 8, 12, 20}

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
	const aboutHeight, speedHeight, gap = 50, 30, 12
	area = area.Centered(area.W, min(area.H, area.W*0.78+aboutHeight+speedHeight+gap))
	speedArea, aboutArea := area.CutBottom(speedHeight), area.CutBottom(aboutHeight)
	area.CutBottom(gap)
	s.preview.show(f, app, area, o.setup)
	f.Paragraph(aboutArea, o.about, ui.Style{Size: 17, Align: ui.Center, Color: f.Colors.Muted})
	if o.usual != 0 {
		showSpeeds(f, app, speedArea, o, changed)
	}
}

func showSpeeds(f *ui.Frame, app *App, area ui.Rect, o offer, changed func()) {
	options := slices.Compact(slices.Sorted(slices.Values(append([]int{o.usual, o.setup.Speed}, speeds...))))
	labels := make([]string, len(options))
	for i, speed := range options {
		labels[i] = strconv.Itoa(speed)
	}
	hint, width := ui.Note("← →", lang.T("Speed")), float64(len(options))*46
	area = area.Centered(hint.Width(f)+12+width, area.H)
	f.Segments(area.CutRight(width), labels, slices.Index(options, o.setup.Speed), func(i int) {
		speed := options[i]
		if speed == o.usual {
			speed = 0 // every mode goes back to its own
		}
		app.ChangeSettings(func(s *store.Settings) { s.Speed = speed })
		changed()
	})
	f.Hints(area, hint)
}
