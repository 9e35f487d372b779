// Package preview shows a setup played by bots, as menus do beside their lists.
package preview

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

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
	// Lingers makes it start further into the round and play for longer, so that a rule can be seen at work.
	Lingers bool
	// Dressed, if set, has the hat and the skin to show in place of the player's.
	Dressed *store.Settings

	setup     match.Setup
	theme     *theme.Theme
	lastInput time.Time

	outcome              // which stays in view while the next is made
	next    chan outcome // nil unless one is being made
	due     time.Time
}

// outcome is a round that is ready to be shown, or why there is none.
type outcome struct {
	round *BotRound
	err   error
}

const (
	playTime   = 1800 * time.Millisecond
	lingerTime = 12 * time.Second        // in place of playTime
	settleTime = 1200 * time.Millisecond // after playTime, for the last glide and its effects
	// A snake of length 3 makes a poor picture, so each starts with some growth, already played out.
	growth      = 11
	warmUpMoves = 48 // moves, shared between the snakes
	// timeForACell is more than a round takes to make, for each of its cells. Most are due in the next tick.
	timeForACell = time.Microsecond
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
	making := p.next != nil
	if !app.Now.Before(p.due) { // by the game's clock, so that a test sees the same each time
		p.await()
	}
	switch {
	case p.err != nil:
		ui.ShowProblem(f, area, p.err)
	case p.round == nil:
		f.Picture(area, true, func(*ebiten.Image) {}) // keeps the ticks coming
	default:
		moving := making || p.advance(app)
		if setup.Seats[0].Human() {
			p.round.Outfit = shell.OutfitOf(cmp.Or(p.Dressed, &app.Settings), p.round.World.Players[0])
		}
		p.round.Show(f, area, p.round.World.Beat.Interval, moving)
	}
}

// Err is why the setup that was last shown cannot be played.
func (p *Preview) Err() error {
	p.await()
	return p.err
}

func (p *Preview) await() {
	if p.next != nil {
		p.outcome, p.next = <-p.next, nil
	}
}

// sameRules compares two setups. Comparing their Keys would be too slow for every tick.
func sameRules(a, b match.Setup) bool {
	return a.Mode == b.Mode && a.Board == b.Board && a.Level == b.Level && a.Speed == b.Speed &&
		a.Raspberries == b.Raspberries && slices.Equal(a.Seats, b.Seats) &&
		slices.EqualFunc(a.Twists, b.Twists, func(a, b twists.Twist) bool { return a.ID == b.ID && slices.Equal(a.Params, b.Params) })
}

// restart makes a round in the background, as that and its first moves take longer than a frame may.
func (p *Preview) restart(app *shell.App, seed uint64) {
	setup, view, lingers, next := p.setup, app.NewView(), p.Lingers, make(chan outcome, 1)
	setup.Seed = seed
	p.next, p.due = next, app.Now.Add(time.Duration(setup.Size().Cells())*timeForACell)
	go func() {
		round, err := NewBotRound(view, setup)
		if err == nil {
			warmUp(round, lingers)
		}
		next <- outcome{round, err}
	}()
}

func warmUp(r *BotRound, lingers bool) {
	w := r.World
	if !r.Setup.IsPuzzle() { // which is shown as it starts
		for _, player := range w.Players {
			player.Snake.Lengthen(min(growth, w.Board.Cells()/len(w.Players)/16))
		}
		steps := warmUpMoves / max(len(w.Players), 2)
		if lingers {
			steps *= 2
		}
		for range steps {
			r.Advance()
		}
	}
	r.SinceStep = w.Beat.Interval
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
