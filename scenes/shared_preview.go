package scenes

import (
	"slices"
	"time"

	"snake/internal/match"
	"snake/internal/theme"
	"snake/scenes/ui"
	"snake/systems/twists"
)

// preview is a picture of a setup, played by bots. It rests soon after the last
// input, so that a screen left alone costs nothing. The zero preview is ready.
type preview struct {
	setup match.Setup
	theme *theme.Theme
	round *botRound
	err   error // why the setup cannot be played
	woken time.Time
}

const (
	previewAwake  = 1800 * time.Millisecond
	previewSettle = 1200 * time.Millisecond // more, for the last glide and its effects
	// A snake of length 3 makes a poor picture, so each starts with some growth, already played out.
	previewGrowth = 11
	previewWarmUp = 48 // moves, shared between the snakes
)

// show plays the setup, centred in the area.
func (p *preview) show(f *ui.Frame, app *App, area ui.Rect, setup match.Setup) {
	if p.theme != app.Theme || !sameRules(p.setup, setup) {
		p.setup, p.theme, p.woken = setup, app.Theme, app.Now
		p.setup.Seats, p.setup.Twists = slices.Clone(setup.Seats), slices.Clone(setup.Twists)
		p.restart(app, 1)
	}
	if f.In.Active() {
		p.woken = app.Now
	}
	moving := p.err == nil && p.advance(app)
	if p.err != nil {
		showProblem(f, area, p.err)
		return
	}
	p.round.show(f, area, p.round.World.Beat.Interval, moving)
}

// sameRules is cheap enough for every tick, which Setup.Key is not.
func sameRules(a, b match.Setup) bool {
	return a.Mode == b.Mode && a.Board == b.Board && a.Level == b.Level && a.Speed == b.Speed &&
		a.Raspberries == b.Raspberries && slices.Equal(a.Seats, b.Seats) &&
		slices.EqualFunc(a.Twists, b.Twists, func(a, b twists.Twist) bool { return a.ID == b.ID && slices.Equal(a.Params, b.Params) })
}

func (p *preview) restart(app *App, seed uint64) {
	setup := p.setup
	setup.Seed = seed
	if p.round, p.err = newBotRound(app, setup); p.err != nil {
		return
	}
	w := p.round.World
	for _, player := range w.Players {
		player.Snake.Lengthen(min(previewGrowth, w.Board.Cells()/len(w.Players)/16))
	}
	for range previewWarmUp / max(len(w.Players), 2) {
		p.round.step()
	}
	p.round.sinceStep = w.Beat.Interval
}

// advance plays on by the time since the last tick, and reports whether the picture moves.
func (p *preview) advance(app *App) bool {
	r, idle := p.round, app.Now.Sub(p.woken)
	if app.Settings.ReducedMotion || idle > previewAwake+previewSettle {
		return false
	}
	r.pass(app.passed)
	switch interval := r.World.Beat.Interval; {
	case r.sinceStep < interval:
	case r.Over() && r.view.Busy(), idle > previewAwake:
		r.sinceStep = interval
		return r.view.Busy() || idle < previewAwake+interval
	case r.Over():
		p.restart(app, r.Setup.Seed+1)
	default:
		r.sinceStep %= interval
		r.step()
		r.view.Observe(r.World)
	}
	return true
}
