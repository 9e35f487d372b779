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
	page := f.Footer(ui.On(controls.Back, lang.T("Back"), toMap).KeysOnly())
	title, thanks := ui.Style{Size: ui.Huge, Bold: true, Align: ui.Center, Color: f.Colors.Accent}, ui.Style{Align: ui.Center}
	if f.Upright() || f.Low() {
		title.Size = ui.Title
	}
	if !f.Upright() {
		page = page.Centered(page.W, min(page.H, 620))
	}
	page.CutTop(page.H * 0.03)
	f.Text(page.CutTop(title.Size+10), lang.T("The garden is yours!"), title)
	words := lang.T("The crown has a new snake. Thank you for playing.")
	f.Paragraph(page.CutTop(thanks.Height(words, page.W)+12), words, thanks)

	const totalsHeight, choices = 84, 4
	var side ui.Rect
	height := totalsHeight + choices*f.RowPitch(ui.RowHeight)
	if f.Upright() {
		side = page.CutBottom(height)
	} else {
		side = page.CutRight(260).Centered(260, min(height, page.H))
		page.CutRight(24)
	}
	e.showTotals(f, side.CutTop(totalsHeight-(height-side.H)))
	f.NoticesIn(page)
	e.preview.Show(f, e.app, page, e.parade)
	e.list.Show(f, side,
		ui.Button(lang.T("Level map"), toMap),
		ui.Button(lang.T("Puzzles"), func() { e.app.Replace(Of(e.app, e.rounds, campaign.Puzzles())) }),
		ui.Button(lang.T("Build a level"), func() { e.app.Replace(editorscene.New(e.app, e.rounds)) }),
		ui.Button(lang.T("Menu"), e.app.Home),
	)
}

func (e *ending) showTotals(f *ui.Frame, area ui.Rect) {
	total, style := e.app.Progress.TotalOf(campaign.Stages()), ui.Style{Size: ui.Title, Bold: true, Align: ui.End}
	stars := lang.T("%d / %d", total.Stars, campaign.Stages().Stars())
	area.CutBottom(8)
	f.Text(area.CutBottom(22), lang.T("Best times together: %s", lang.Clock(total.Time())), ui.Caption(f))
	area = area.Centered(48+style.Width(stars), min(area.H, 40))
	icons.Stars(f, e.app.Theme, area.CutLeft(40), 1, 1)
	f.Text(area, stars, style)
}
