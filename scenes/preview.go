package scenes

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/theme"
	"snake/scenes/ui"
	"snake/systems/render"
	"snake/systems/twists"
)

// preview is a picture of a setup, played by bots. It rests soon after the last
// input, so that a screen left alone costs nothing. The zero preview is ready.
type preview struct {
	setup match.Setup
	round *match.Match
	crew  *bot.Crew
	err   error // why the setup cannot be played

	view     *render.View
	theme    *theme.Theme
	commands []components.Command

	last, woken time.Time
	clock       time.Duration // of the animations
	sinceStep   time.Duration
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
		p.view = render.NewView(app.Theme, app.Settings.ReducedMotion)
		p.restart(1)
	}
	if f.In.Active() {
		p.woken = app.Now
	}
	moving := p.err == nil && p.advance(app)
	if p.err != nil {
		f.Panel(area, f.Colors.Panel)
		f.Paragraph(area.Centered(area.W-40, 110), p.err.Error(), ui.Style{Align: ui.Center, Color: f.Colors.Warning})
		return
	}
	world := p.round.World
	frame := render.Frame{World: world, Progress: min(float64(p.sinceStep)/float64(world.Beat.Interval), 1), Time: p.clock}
	view := p.view
	f.Picture(area, moving, func(dst *ebiten.Image) { view.Draw(dst, dst.Bounds(), frame) })
}

// sameRules is cheap enough for every tick, which Setup.Key is not.
func sameRules(a, b match.Setup) bool {
	return a.Mode == b.Mode && a.Board == b.Board && a.Level == b.Level && a.Speed == b.Speed &&
		a.Raspberries == b.Raspberries && slices.Equal(a.Seats, b.Seats) &&
		slices.EqualFunc(a.Twists, b.Twists, func(a, b twists.Twist) bool { return a.ID == b.ID && slices.Equal(a.Params, b.Params) })
}

func (p *preview) restart(seed uint64) {
	setup := p.setup
	setup.Seed, setup.Seats = seed, slices.Clone(setup.Seats)
	names := make([]string, len(setup.Seats))
	for slot := range setup.Seats {
		// People's seats, and those of remote bots, go to a built-in bot.
		if _, err := bot.ByID(setup.Seats[slot].Bot); err != nil {
			setup.Seats[slot].Bot = bot.Normal.ID
		}
		names[slot] = setup.Seats[slot].Bot
	}
	if p.round, p.err = match.New(setup, nil); p.err != nil {
		return
	}
	if p.crew, p.err = bot.NewCrew(names, seed); p.err != nil {
		return
	}
	for _, player := range p.round.World.Players {
		player.Snake.Lengthen(min(previewGrowth, setup.Size().Cells()/len(names)/16))
	}
	for range previewWarmUp / max(len(names), 2) {
		p.step()
	}
	p.view.Reset()
	p.sinceStep = p.round.World.Beat.Interval
}

func (p *preview) step() {
	p.commands = p.crew.Commands(p.round.World, p.commands[:0])
	p.round.Step(p.commands)
}

// advance plays on by the time since the last tick, and reports whether the picture moves.
func (p *preview) advance(app *App) bool {
	elapsed, idle := min(app.Now.Sub(p.last), time.Second/10), app.Now.Sub(p.woken)
	if p.last = app.Now; app.Settings.ReducedMotion || idle > previewAwake+previewSettle {
		return false
	}
	p.clock += elapsed
	p.sinceStep += elapsed
	interval := p.round.World.Beat.Interval
	switch {
	case p.sinceStep < interval:
	case p.round.Over() && p.view.Busy(), idle > previewAwake:
		p.sinceStep = interval
		return p.view.Busy() || idle < previewAwake+interval
	case p.round.Over():
		p.restart(p.round.Setup.Seed + 1)
	default:
		p.sinceStep %= interval
		p.step()
		p.view.Observe(p.round.World)
	}
	return true
}
