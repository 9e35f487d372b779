package scenes_test

import (
	"slices"
	"testing"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

// BenchmarkTwistSteps times the rules alone while bots eat and die: at the usual size, with ten times the cells,
// snakes and raspberries, and at the limits.
func BenchmarkTwistSteps(b *testing.B) {
	for _, twist := range twists.All() {
		for _, size := range []struct {
			name   string
			board  components.Size
			snakes int
		}{
			{"usual", components.Size{Width: 54, Height: 36}, 4},
			{"tenfold", components.Size{Width: 171, Height: 114}, 40},
			{"most", components.Size{Width: match.MaxSide, Height: match.MaxSide}, match.MaxSnakes},
		} {
			b.Run(twist.ID+"/"+size.name, func(b *testing.B) {
				setup := match.Default(modes.Multi).With(twist)
				setup.Board, setup.Raspberries = size.board, size.snakes
				setup.Seats = match.Seats(0, slices.Repeat([]string{bot.Easy.ID}, size.snakes)...)
				timeSteps(b, setup)
			})
		}
	}
}

func timeSteps(b *testing.B, setup match.Setup) {
	var (
		m            *match.Match
		bots         *bot.Group
		commands     []components.Command
		total, worst time.Duration
		err          error
	)
	for b.Loop() {
		if m == nil || m.Over() {
			setup.Seed++
			m, err = match.New(setup, nil)
			mustSucceed(b, err)
			bots, err = bot.NewGroup(setup.BotsBySlot(), setup.Seed)
			mustSucceed(b, err)
		}
		commands = bots.Commands(m.World, commands[:0])
		took := threadTime(func() { m.Step(commands) })
		total, worst = total+took, max(worst, took)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "mean-ms")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
