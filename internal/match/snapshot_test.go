package match_test

import (
	"testing"
	"time"

	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/match/matchtest"
	"snake/systems/modes"
)

// BenchmarkSnapshot copies a round of bots, two minutes in, into another world. That world has run
// four steps ahead with other turns, as a prediction does; or it has only just been opened.
func BenchmarkSnapshot(b *testing.B) {
	sixteen := match.Default(modes.Multi)
	sixteen.Seats = match.Seats(16)
	for name, setup := range map[string]match.Setup{"multi-16": sixteen, "feeding-frenzy": match.Default(modes.FeedingFrenzy)} {
		original := playedByBots(b, setup, 120*setup.Speed)
		for _, target := range []string{"ahead", "new"} {
			b.Run(name+"/"+target, func(b *testing.B) {
				other := playedByBots(b, setup, 0)
				opening := other.World.Snapshot()
				other.World.Restore(original.World.Snapshot())
				var copying time.Duration // StopTimer would cost more than what it times
				for b.Loop() {
					if target == "new" {
						other.World.Restore(opening)
					}
					for range 4 {
						other.Step(matchtest.Forage(other.World, 1))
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

func playedByBots(tb testing.TB, setup match.Setup, steps int) *match.Match {
	names := make([]string, len(setup.Seats))
	for slot := range names {
		names[slot] = bot.Normal.ID
	}
	setup.Seats = match.Seats(0, names...)
	m, err := match.New(setup, nil)
	if err != nil {
		tb.Fatal(err)
	}
	crew, err := bot.NewGroup(names, setup.Seed)
	if err != nil {
		tb.Fatal(err)
	}
	for range steps {
		m.Step(crew.Commands(m.World, nil))
	}
	return m
}
