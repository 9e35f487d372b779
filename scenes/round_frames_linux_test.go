package scenes_test

import (
	"slices"
	"strconv"
	"strings"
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

// BenchmarkRoundFrames plays each mode at 60 frames a second. Its other rounds have a step, with all its bots, in every frame.
func BenchmarkRoundFrames(b *testing.B) {
	type round struct {
		name  string
		setup match.Setup
	}
	champions := match.Default(modes.Battlesnake)
	champions.Seats = match.Seats(0, slices.Repeat([]string{bot.Champion.ID}, 4)...)
	rounds := []round{{"mode/champions", champions}}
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
			if s.settle(); !strings.HasPrefix(r.name, "mode/") {
				s.TickEvery = min(time.Second/time.Duration(r.setup.Speed), longestTick)
			}
			s.open(func(g *scenes.Game) shell.Scene { return g.Rounds.NewScene(r.setup, nil) })
			for b.Loop() {
				s.time(controls.Input{})
			}
			s.report(b)
		})
	}
}

// BenchmarkArenaFrames is BenchmarkRoundFrames for Arena as a person sees it: up to the first key, and then ten minutes in.
func BenchmarkArenaFrames(b *testing.B) {
	s, setup := newStopwatch(b, b.TempDir()), match.Default(modes.Arena)
	frame := s.TickEvery
	s.settle()
	s.open(func(g *scenes.Game) shell.Scene { return g.Rounds.NewScene(setup, nil) })
	for range 30 {
		s.time(controls.Input{})
	}
	s.time(controls.Press(ebiten.KeyArrowUp))
	s.TickEvery = time.Second / time.Duration(setup.Speed)
	s.Wait(10 * time.Minute)
	s.TickEvery = frame
	for b.Loop() {
		s.time(controls.Input{})
	}
	s.report(b)
}

// BenchmarkLevelFrames follows one person with the camera, through the rooms of a level. There is a step in every frame.
func BenchmarkLevelFrames(b *testing.B) {
	for _, side := range []int{128, match.MaxSide} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			s, setup := newStopwatch(b, b.TempDir()), rooms(side).Apply(match.Default(modes.Single).With(twists.Peaceful))
			s.settle()
			s.open(func(g *scenes.Game) shell.Scene { return g.Rounds.NewScene(setup, nil) })
			s.TickEvery = time.Second / time.Duration(setup.Speed)
			s.time(controls.Press(ebiten.KeyArrowRight))
			for b.Loop() {
				s.time(controls.Input{})
			}
			if s.Head().X < min(b.N, side)/2 {
				b.Fatal("the snake has only reached", s.Head())
			}
			s.report(b)
		})
	}
}
