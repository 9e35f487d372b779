package campaign

import (
	"slices"

	"snake/internal/bot"
	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/sound"
	editorscene "snake/scenes/editor"
	"snake/scenes/icons"
	"snake/scenes/play"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/modes"
)

// ending follows the campaign's last stage: a parade round its crown, and the player's totals.
type ending struct {
	app     *shell.App
	rounds  *play.Launcher
	parade  match.Setup
	preview preview.Preview
	list    ui.List
}

func newEnding(app *shell.App, rounds *play.Launcher) *ending {
	const snakes, raspberries = 6, 40
	stages := campaign.Stages()
	parade := stages[len(stages)-1].Setup(0)
	parade.Mode, parade.Twists, parade.Raspberries = modes.Multi.ID, nil, raspberries
	parade.Seats = match.Seats(0, slices.Repeat([]string{bot.Normal.ID}, snakes)...)
	app.Sound.Play(sound.Win)
	return &ending{app: app, rounds: rounds, parade: parade}
}

func (e *ending) Update(f *ui.Frame) {
	toMap := func() { backToMap(e.app, e.rounds, campaign.Stages()) }
	page := f.Footer(ui.On(controls.Back, lang.T("Back"), toMap))
	page = page.Centered(page.W, min(page.H, 620))
	page.CutTop(18)
	f.Text(page.CutTop(66), lang.T("The garden is yours!"), ui.Style{Size: ui.Huge, Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	f.Text(page.CutTop(34), lang.T("The crown has a new snake. Thank you for playing."), ui.Style{Align: ui.Center})
	page.CutTop(14)

	side := page.CutRight(260).Centered(260, 370)
	page.CutRight(24)
	e.preview.Show(f, e.app, page, e.parade)

	total, most := e.app.Progress.TotalOf(campaign.Stages()), campaign.Stages().Stars()
	icons.Stars(f, e.app.Theme, side.CutTop(64), 1, 1)
	f.Text(side.CutTop(44), lang.T("%d / %d", total.Stars, most), ui.Style{Size: ui.Title, Bold: true, Align: ui.Center})
	f.Text(side.CutTop(30), lang.T("Best times together: %s", lang.Clock(total.Time())), ui.Caption(f))
	side.CutTop(24)
	e.list.Show(f, side,
		ui.Button(lang.T("Level map"), toMap),
		ui.Button(lang.T("Puzzles"), func() { e.app.Replace(Of(e.app, e.rounds, campaign.Puzzles())) }),
		ui.Button(lang.T("Build a level"), func() { e.app.Replace(editorscene.New(e.app, e.rounds)) }),
		ui.Button(lang.T("Menu"), e.app.Home),
	)
}
