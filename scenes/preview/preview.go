// Package preview shows a setup played by bots, as menus do beside their lists.
package preview

import (
	"cmp"
	"slices"
	"time"

	"snake/internal/match"
	"snake/internal/store"
	"snake/internal/theme"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/twists"
)

// Preview is a picture of a setup, played by bots. It stops soon after the last
// input, so that a screen left alone costs nothing. The zero preview is ready.
type Preview struct {
	// Err is why the setup that was last shown cannot be played.
	Err error
	// Lingers makes it start further into the round and play for longer, so that a rule can be seen at work.
	Lingers bool
	// Dressed, if set, has the hat and the skin to show in place of the player's.
	Dressed *store.Settings

	setup     match.Setup
	theme     *theme.Theme
	round     *BotRound
	lastInput time.Time
}

const (
	playTime   = 1800 * time.Millisecond
	lingerTime = 12 * time.Second        // in place of playTime
	settleTime = 1200 * time.Millisecond // after playTime, for the last glide and its effects
	// A snake of length 3 makes a poor picture, so each starts with some growth, already played out.
	growth      = 11
	warmUpMoves = 48 // moves, shared between the snakes
)

// Show plays the setup, centred in the area.
func (p *Preview) Show(f *ui.Frame, app *shell.App, area ui.Rect, setup match.Setup) {
	if p.theme != app.Theme || !sameRules(p.setup, setup) {
		p.setup, p.theme, p.lastInput = setup, app.Theme, app.Now
		p.setup.Seats, p.setup.Twists = slices.Clone(setup.Seats), slices.Clone(setup.Twists)
		p.restart(app, 1)
	}
	if f.In.Active() {
		p.lastInput = app.Now
	}
	moving := p.Err == nil && p.advance(app)
	if p.Err != nil {
		ui.ShowProblem(f, area, p.Err)
		return
	}
	if setup.Seats[0].Human() {
		p.round.Outfit = shell.OutfitOf(cmp.Or(p.Dressed, &app.Settings), p.round.World.Players[0])
	}
	p.round.Show(f, area, p.round.World.Beat.Interval, moving)
}

// sameRules compares two setups. Comparing their Keys would be too slow for every tick.
func sameRules(a, b match.Setup) bool {
	return a.Mode == b.Mode && a.Board == b.Board && a.Level == b.Level && a.Speed == b.Speed &&
		a.Raspberries == b.Raspberries && slices.Equal(a.Seats, b.Seats) &&
		slices.EqualFunc(a.Twists, b.Twists, func(a, b twists.Twist) bool { return a.ID == b.ID && slices.Equal(a.Params, b.Params) })
}

func (p *Preview) restart(app *shell.App, seed uint64) {
	setup := p.setup
	setup.Seed = seed
	if p.round, p.Err = NewBotRound(app, setup); p.Err != nil {
		return
	}
	w := p.round.World
	if setup.IsPuzzle() { // it is shown as it starts
		p.round.SinceStep = w.Beat.Interval
		return
	}
	for _, player := range w.Players {
		player.Snake.Lengthen(min(growth, w.Board.Cells()/len(w.Players)/16))
	}
	steps := warmUpMoves / max(len(w.Players), 2)
	if p.Lingers {
		steps *= 2
	}
	for range steps {
		p.round.Advance()
	}
	p.round.SinceStep = w.Beat.Interval
}

// advance plays on by the time since the last tick, and reports whether the picture moves.
func (p *Preview) advance(app *shell.App) bool {
	r, idle := p.round, app.Now.Sub(p.lastInput)
	if p.Lingers {
		idle -= lingerTime - playTime
	}
	if app.Settings.ReducedMotion || p.setup.IsPuzzle() || idle > playTime+settleTime {
		return false
	}
	r.Pass(app.Delta)
	switch interval := r.World.Beat.Interval; {
	case r.SinceStep < interval:
	case r.Over() && r.View.Busy(), idle > playTime:
		r.SinceStep = interval
		return r.View.Busy() || idle < playTime+interval
	case r.Over():
		p.restart(app, r.Setup.Seed+1)
	default:
		r.SinceStep %= interval
		r.Advance()
		r.View.Observe(r.World)
	}
	return true
}
