package scenes

import (
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/sound"
	"snake/scenes/ui"
	"snake/systems/render"
)

const (
	counts    = 3
	countTime = 400 * time.Millisecond
)

func (p *play) showPause(f *ui.Frame, board ui.Rect) {
	rows := []ui.Row{ui.Button(lang.T("Resume"), p.resume)}
	if len(p.world().Players) > 1 {
		rows = append(rows, p.shortcut(ebiten.KeyE, ui.Button(lang.T("End the round"), p.finish)))
	}
	rows = append(rows,
		p.shortcut(ebiten.KeyR, ui.Button(lang.T("Restart"), p.restart)),
		p.shortcut(ebiten.KeyO, ui.Button(lang.T("Options"), func() { p.app.Push(optionsFor(p.app, p.setup())) })),
		ui.Button(p.origin.wayOut()),
		ui.Button(lang.T("Quit"), p.app.Quit),
	)
	f.Dim(board)
	inside := board.Centered(300, 54+float64(len(rows))*ui.RowHeight-6)
	f.Card(inside.Inset(-20))
	f.Text(inside.CutTop(42), lang.T("Paused"), ui.Style{Size: ui.Title, Bold: true, Align: ui.Center})
	inside.CutTop(12)
	p.list.RowHeight = ui.RowHeight
	p.list.Show(f, inside, rows...)
	// After the list, since Space also chooses a row.
	if p.since > 0 && (f.In.Did(controls.Pause) || f.In.Did(controls.Back)) {
		p.resume()
	}
}

// shortcut gives a row a key, unless that steers: its player may not have seen the pause yet.
func (p *play) shortcut(key ebiten.Key, row ui.Row) ui.Row {
	if _, _, steers := p.app.Keys.Find(key); steers {
		return row
	}
	return row.Key(key)
}

func (p *play) resume() {
	if p.world().Round.Step == 0 {
		p.enter(waiting)
		return
	}
	p.enter(counting)
	p.app.Sound.Play(sound.Count)
}

func (p *play) countDown(frame time.Duration) {
	switch count := p.since / countTime; {
	case count >= counts:
		p.enter(running)
		p.app.Sound.Play(sound.Go)
	case count != (p.since-frame)/countTime:
		p.app.Sound.Play(sound.Count)
	}
}

func (p *play) showCountdown(f *ui.Frame, board render.Geometry) {
	disc := f.Units(board.Board).Centered(96, 96)
	if view := p.showTags(f, board); view.hiddenBy(disc.Inset(-disc.W/2)) >= personWeight {
		disc = view.clearest(placesOn(f, board, 2*disc.W, 2*disc.H)).Centered(disc.W, disc.H) // with room to see ahead
	}
	f.Round(disc, disc.W, f.Colors.Background)
	f.Text(disc, strconv.Itoa(counts-int(p.since/countTime)), ui.Style{Size: ui.Huge, Bold: true, Align: ui.Center})
}
