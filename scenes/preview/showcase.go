package preview

import (
	"cmp"
	"math"
	"slices"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/internal/mix"
	"snake/internal/store"
	"snake/scenes/choices"
	"snake/scenes/icons"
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
	Played     bool   // as it is, so that it may have medals; else the setup is only a picture
	Best       int
}

// OfferOf is a mode of the catalogue, at the speed that the player chose last.
func OfferOf(app *shell.App, mode modes.Mode) Offer {
	setup := mix.Default(mode, app.Now)
	o := Offer{Setup: app.Profile.WithSpeed(setup), About: lang.Of(mode.About), UsualSpeed: shell.UsualSpeed(setup), Played: true}
	if o.Setup.Day != "" {
		o.About = lang.T("Today: %s.", words.TwistNames(o.Setup))
		if streak := app.Streak(); streak > 0 {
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
	Won     medals.Won
	// CloseUp moves the picture to a small board, where the snakes are large enough to have faces.
	CloseUp bool
}

// Show calls changed when the player has chosen another speed.
func (s *Showcase) Show(f *ui.Frame, app *shell.App, area ui.Rect, o Offer, changed func()) {
	picture, aboutArea, medalsArea, speedArea := o.divide(f, area)
	pictured, usual := o.Setup, o.Setup
	if s.CloseUp {
		pictured = closeUp(f, pictured, picture)
	}
	if s.Preview.Show(f, app, picture, pictured); !f.Touch() {
		f.NoticesIn(picture)
	}
	if usual.Speed = cmp.Or(o.UsualSpeed, usual.Speed); o.Played && medalsArea.H > 0 {
		ShowMedals(f, app, &medalsArea, o.Setup, usual, s.Won.Of(o.Setup))
	}
	Caption(f, aboutArea, o.About)
	if o.UsualSpeed == 0 {
		return
	}
	speeds := choices.SpeedsWith(o.UsualSpeed, o.Setup.Speed)
	choices.ShowSpeeds(f, speedArea, lang.T("Speed"), speeds, slices.Index(speeds, o.Setup.Speed), func(i int) {
		app.ChangeSettings(func(s *store.Settings) { s.SetSpeed(o.Setup.Mode, speeds[i]) })
		changed()
	})
}

// divide gives each part its room. On a desktop that is the same for any offer, so that nothing jumps under the mouse.
func (o Offer) divide(f *ui.Frame, area ui.Rect) (picture, about, ladder, speeds ui.Rect) {
	if !f.Touch() {
		const aboutHeight, gap = 50, 12
		area = area.Centered(area.W, min(area.H, area.W*0.78+aboutHeight+choices.SpeedsHeight+medalsHeight+gap))
		speeds, ladder, about = area.CutBottom(choices.SpeedsHeight), area.CutBottom(medalsHeight), area.CutBottom(aboutHeight)
		area.CutBottom(gap)
		return area, about, ladder, speeds
	}
	const gap, leastPicture = 6, 170
	if o.UsualSpeed != 0 {
		speeds = area.CutBottom(ui.Fingertip)
		area.CutBottom(gap)
	}
	if o.Played && (o.About != "" || area.H > leastPicture+medalsHeight) {
		ladder = area.CutBottom(medalsHeight - gap)
		area.CutBottom(gap)
	}
	if o.About == "" {
		return area, about, ladder, speeds
	}
	picture, about = Divide(area, 66)
	return picture, about, ladder, speeds
}

// Divide shares an area between a picture and some words: they go under it, or beside it if the area is low.
func Divide(area ui.Rect, wordsHeight float64) (picture, words ui.Rect) {
	const gap, shape = 8, 1.2
	if beside := min(area.W*0.48, area.H*shape); beside > (area.H-wordsHeight)*shape {
		picture = area.CutLeft(beside)
		area.CutLeft(gap)
		return picture, area
	}
	words = area.CutBottom(wordsHeight)
	return area, words
}

// Caption shows the words that go with a picture. On a touchscreen they are in the middle of their area.
func Caption(f *ui.Frame, area ui.Rect, text string) {
	if f.Touch() {
		f.CenteredParagraph(area, text, ui.Style{Size: ui.Small, Color: f.Colors.Muted})
	} else {
		f.Paragraph(area, text, ui.Caption(f))
	}
}

// Filling is a board of so many rows that has the shape of an area.
func Filling(area ui.Rect, rows int) components.Size {
	columns := int(math.Round(float64(rows) * area.W / max(area.H, 1)))
	return components.Size{Width: max(match.MinSide, min(columns, 4*rows)), Height: rows}
}

func closeUp(f *ui.Frame, setup match.Setup, area ui.Rect) match.Setup {
	rows := 10 + 2*len(setup.Seats)
	small := components.Size{Width: rows * 4 / 3, Height: rows}
	if f.Touch() && setup.Level == nil {
		small = Filling(area, max(min(rows, int(area.H/24)), 6+len(setup.Seats)))
	}
	if small.Cells() < setup.Board.Cells() {
		setup.Board, setup.Raspberries = small, min(setup.Raspberries, rows/3)
	}
	return setup
}

const medalsHeight = icons.LadderHeight + 8

// ShowMedals cuts a setup's ladder from the bottom of an area. If only its usual form has one, it says what that is.
func ShowMedals(f *ui.Frame, app *shell.App, area *ui.Rect, setup, usual match.Setup, held medals.Medal) {
	if ladder, ok := medals.LadderOf(setup); ok {
		line := area.CutBottom(medalsHeight)
		icons.Ladder(f, app.Theme, line.CutTop(icons.LadderHeight), ladder, held)
	} else if _, ok := medals.LadderOf(usual); ok {
		note := lang.T("Medals are won at speed %d.", usual.Speed)
		if setup.Board != usual.Board || setup.Raspberries != usual.Raspberries {
			note = lang.T("For medals: size %d×%d, raspberries %d, speed %d.", usual.Board.Width, usual.Board.Height, usual.Raspberries, usual.Speed)
		}
		f.Paragraph(area.CutBottom(medalsHeight), note, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Warning})
	}
}
