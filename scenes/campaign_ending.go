package scenes

import (
	"slices"

	"snake/internal/bot"
	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/sound"
	"snake/scenes/ui"
	"snake/systems/modes"
)

// ending follows the campaign's last stage: a parade round its crown, and the player's totals.
type ending struct {
	app     *App
	parade  match.Setup
	preview preview
	list    ui.List
}

func newEnding(app *App) *ending {
	const snakes, raspberries = 6, 40
	stages := campaign.Stages()
	parade := stages[len(stages)-1].Setup(0)
	parade.Mode, parade.Twists, parade.Raspberries = modes.Multi.ID, nil, raspberries
	parade.Seats = match.Seats(0, slices.Repeat([]string{bot.Normal.ID}, snakes)...)
	app.Sound.Play(sound.Win)
	return &ending{app: app, parade: parade}
}

func (e *ending) Update(f *ui.Frame) {
	page := f.Footer(ui.On(controls.Back, lang.T("Back"), e.app.showMap))
	page = page.Centered(page.W, min(page.H, 620))
	page.CutTop(18)
	f.Text(page.CutTop(66), lang.T("The garden is yours!"), ui.Style{Size: ui.Huge, Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	f.Text(page.CutTop(34), lang.T("The crown has a new snake. Thank you for playing."), ui.Style{Align: ui.Center})
	page.CutTop(14)

	side := page.CutRight(260).Centered(260, 320)
	page.CutRight(24)
	e.preview.show(f, e.app, page, e.parade)

	total, most := e.app.progress.Total(), len(campaign.Stages())*campaign.MaxStars
	e.app.showStars(f, side.CutTop(64), 1, 1)
	f.Text(side.CutTop(44), lang.T("%d / %d", total.Stars, most), ui.Style{Size: ui.Title, Bold: true, Align: ui.Center})
	f.Text(side.CutTop(30), lang.T("Best times together: %s", lang.Clock(total.Time())), caption(f))
	side.CutTop(24)
	e.list.Show(f, side,
		ui.Button(lang.T("Level map"), e.app.showMap),
		ui.Button(lang.T("Build a level"), func() { e.app.Replace(newEditor(e.app)) }),
		ui.Button(lang.T("Menu"), e.app.Home),
	)
}
