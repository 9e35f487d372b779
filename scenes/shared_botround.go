package scenes

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/scenes/ui"
	"snake/systems/render"
)

// botRound is a match that bots play to be looked at. It is neither recorded nor scored.
type botRound struct {
	*match.Match
	crew     *bot.Crew
	commands []components.Command

	view      *render.View
	clock     time.Duration // of the animations
	sinceStep time.Duration
}

// newBotRound gives people's seats, and those of remote bots, to a built-in bot.
func newBotRound(app *App, setup match.Setup) (*botRound, error) {
	setup.Seats = slices.Clone(setup.Seats)
	for slot, seat := range setup.Seats {
		if _, err := bot.ByID(seat.Bot); err != nil {
			setup.Seats[slot].Bot = bot.Normal.ID
		}
	}
	m, err := match.New(setup, nil)
	if err != nil {
		return nil, err
	}
	crew, err := bot.NewCrew(setup.BotsBySlot(), setup.Seed)
	return &botRound{Match: m, crew: crew, view: app.newView()}, err
}

func (r *botRound) pass(d time.Duration) {
	r.clock += d
	r.sinceStep += d
}

func (r *botRound) step() {
	r.commands = r.crew.Commands(r.World, r.commands[:0])
	r.Step(r.commands)
}

// show draws the snakes gliding through a step that takes so long, or with 0 at rest.
func (r *botRound) show(f *ui.Frame, area ui.Rect, glide time.Duration, moving bool) {
	frame := render.Frame{World: r.World, Progress: 1, Time: r.clock}
	if r.sinceStep < glide {
		frame.Progress = float64(r.sinceStep) / float64(glide)
	}
	f.Picture(area, moving, func(dst *ebiten.Image) { r.view.Draw(dst, dst.Bounds(), frame) })
}
