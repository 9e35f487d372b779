package preview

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

// BotRound is a match that bots play to be looked at. It is neither recorded nor scored.
type BotRound struct {
	*match.Match
	group    *bot.Group
	commands []components.Command

	View      *render.View
	Outfit    render.Outfit
	clock     time.Duration // of the animations
	SinceStep time.Duration
}

// NewBotRound gives people's seats, and those of bots that would hold up a frame, to a quick bot.
func NewBotRound(view *render.View, setup match.Setup) (*BotRound, error) {
	setup.Seats = slices.Clone(setup.Seats)
	for slot, seat := range setup.Seats {
		if seated, err := bot.ByID(seat.Bot); err != nil || seated.ID == bot.Champion.ID {
			setup.Seats[slot].Bot = bot.Normal.ID
		}
	}
	m, err := match.New(setup, nil)
	if err != nil {
		return nil, err
	}
	group, err := bot.NewGroup(setup.BotsBySlot(), setup.Seed)
	return &BotRound{Match: m, group: group, View: view}, err
}

// Pass lets time pass for the animations.
func (r *BotRound) Pass(d time.Duration) {
	r.clock += d
	r.SinceStep += d
}

// Advance plays one step.
func (r *BotRound) Advance() {
	r.commands = r.group.Commands(r.World, r.commands[:0])
	r.Step(r.commands)
}

// Show draws the snakes gliding through a step that lasts glide. With 0 they stand on their cells.
func (r *BotRound) Show(f *ui.Frame, area ui.Rect, glide time.Duration, moving bool) {
	frame := render.Frame{World: r.World, Progress: 1, Time: r.clock, Outfit: r.Outfit}
	if r.SinceStep < glide {
		frame.Progress = float64(r.SinceStep) / float64(glide)
	}
	f.Picture(area, moving, func(dst *ebiten.Image) { r.View.Draw(dst, dst.Bounds(), frame) })
}
