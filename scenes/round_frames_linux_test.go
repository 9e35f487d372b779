package scenes_test

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/scenes"
	"snake/scenes/shell"
	"snake/systems/modes"
	"snake/systems/twists"
)

func hardBots(setup match.Setup, count int) match.Setup {
	setup.Seats = match.Seats(0, slices.Repeat([]string{bot.Hard.ID}, count)...)
	return setup
}

// longestTick is the longest frame that a round does not take for a stall.
const longestTick = 200 * time.Millisecond

// BenchmarkRoundFrames plays a step in every frame, where a real round has one in three at most.
func BenchmarkRoundFrames(b *testing.B) {
	type round struct {
		name  string
		setup match.Setup
	}
	var rounds []round
	for _, mode := range modes.All() {
		setup := match.Default(mode)
		rounds = append(rounds, round{"mode/" + mode.ID, hardBots(setup, len(setup.Seats))})
	}
	for _, twist := range twists.All() {
		rounds = append(rounds, round{"twist/" + twist.ID, hardBots(match.Default(modes.Multi).With(twist), 4)})
	}
	most := hardBots(match.Default(modes.Multi), match.MaxSnakes)
	most.Board, most.Raspberries = components.Size{Width: match.MaxSide, Height: match.MaxSide}, match.MaxSnakes
	for _, r := range append(rounds, round{"most", most}) {
		b.Run(r.name, func(b *testing.B) {
			s := newStopwatch(b, b.TempDir())
			s.TickEvery = min(time.Second/time.Duration(r.setup.Speed), longestTick)
			s.open(func(g *scenes.Game) shell.Scene { return g.Rounds.NewScene(r.setup, nil) })
			for b.Loop() {
				s.time(controls.Input{})
			}
			s.report(b)
		})
	}
}

// BenchmarkArenaFrames is BenchmarkRoundFrames for Arena as a person sees it, ten minutes in.
func BenchmarkArenaFrames(b *testing.B) {
	s, setup := newStopwatch(b, b.TempDir()), match.Default(modes.Arena)
	s.TickEvery = time.Second / time.Duration(setup.Speed)
	s.open(func(g *scenes.Game) shell.Scene { return g.Rounds.NewScene(setup, nil) })
	s.Press(ebiten.KeyArrowUp)
	s.Wait(10 * time.Minute)
	for b.Loop() {
		s.time(controls.Input{})
	}
	s.report(b)
}
