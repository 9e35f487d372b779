package match_test

import (
	"testing"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/match/matchtest"
	"snake/systems/modes"
)

// BenchmarkSnapshot copies a round of bots, two minutes in, into another world. That world has run
// four steps ahead with the bots' turns, as a prediction does; or with blunders, so that
// dead snakes must be made again; or it has only just been opened.
func BenchmarkSnapshot(b *testing.B) {
	sixteen := match.Default(modes.Multi)
	sixteen.Seats = match.Seats(16)
	for name, setup := range map[string]match.Setup{"multi-16": sixteen, "feeding-frenzy": match.Default(modes.FeedingFrenzy), "arena": match.Default(modes.Arena)} {
		original := playedByBots(b, setup, 120*setup.Speed)
		for _, target := range []string{"ahead", "astray", "new"} {
			b.Run(name+"/"+target, func(b *testing.B) {
				other := playedByBots(b, setup, 0)
				opening := other.World.Snapshot()
				other.World.Restore(original.World.Snapshot())
				predicted := nextCommands(b, original, 4)
				var copying time.Duration // StopTimer would cost more than what it times
				for b.Loop() {
					if target == "new" {
						other.World.Restore(opening)
					}
					for _, commands := range predicted {
						if target != "ahead" {
							commands = matchtest.Forage(other.World, 1)
						}
						other.Step(commands)
					}
					began := time.Now()
					other.World.Restore(original.World.Snapshot())
					copying += time.Since(began)
				}
				b.ReportMetric(float64(copying)/float64(b.N), "ns/op")
				b.ReportMetric(float64(original.World.ECS.Len()), "entities")
			})
		}
	}
}

// nextCommands is what the bots would do in so many more steps.
func nextCommands(tb testing.TB, original *match.Match, steps int) (all [][]components.Command) {
	m := playedByBots(tb, original.Setup, 0)
	m.World.Restore(original.World.Snapshot())
	bots, _ := bot.NewGroup(m.Setup.BotsBySlot(), m.Setup.Seed) // the same names opened above
	for step := range steps {
		all = append(all, bots.Commands(m.World, nil))
		m.Step(all[step])
	}
	return all
}

func playedByBots(tb testing.TB, setup match.Setup, steps int) *match.Match {
	names := make([]string, len(setup.Seats))
	for slot := range names {
		names[slot] = bot.Normal.ID
	}
	setup.Seats = match.Seats(0, names...)
	m := mustOpen(tb, setup)
	crew, err := bot.NewGroup(names, setup.Seed)
	if err != nil {
		tb.Fatal(err)
	}
	for range steps {
		m.Step(crew.Commands(m.World, nil))
	}
	return m
}
