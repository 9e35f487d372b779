package match_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// eachModeAndTwist gives every mode as it comes, and every twist alone, in a crowd, on a level, and with two others.
func eachModeAndTwist(t *testing.T, check func(setup match.Setup) error) {
	t.Parallel()
	run := func(name string, setups ...match.Setup) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, setup := range setups {
				if setup.Check() != nil {
					continue
				}
				if err := check(setup); err != nil {
					t.Errorf("%s: %v", describe(setup), err)
				}
			}
		})
	}
	for _, mode := range modes.All() {
		run("mode-"+mode.ID, match.Default(mode), cramped(mode, 4, 1))
	}
	all := twists.All()
	for i, twist := range all {
		crowd := cramped(modes.Multi, 4, uint64(i)).With(twist)
		level := crowd
		level.Level = warpedLevel()
		run(twist.ID, cramped(modes.Multi, 1, uint64(i)).With(twist), crowd, level, crowd.With(all[(i+5)%len(all)], all[(i+11)%len(all)]))
	}
}

func TestARestoredWorldPlaysOnAsTheOriginal(t *testing.T) {
	eachModeAndTwist(t, func(setup match.Setup) error {
		original, err := match.New(setup, nil)
		if err != nil {
			return err
		}
		restored, _ := match.New(setup, nil)
		for step := 0; step < 150 && !original.Over(); step++ {
			switch step % 14 {
			case 0: // into a world that has gone its own way
				for range 5 {
					restored.Step(forage(restored.World, setup.Seed+1))
				}
				restored.World.Restore(original.World.Snapshot())
			case 7: // into a new one
				restored, _ = match.New(setup, nil)
				restored.World.Restore(original.World.Snapshot())
			}
			commands := forage(original.World, setup.Seed)
			original.Step(commands)
			restored.Step(commands)
			err := systemstest.Check(restored.World)
			if err == nil && original.World.Snapshot().Hash() != restored.World.Snapshot().Hash() {
				err = errors.New("a rule keeps state outside components, or goes by the order of a donburi.Query")
			}
			if err != nil {
				return fmt.Errorf("step %d: %w\n%s\nrestored:\n%s", step+1, err, systemstest.Draw(original.World), systemstest.Draw(restored.World))
			}
		}
		return nil
	})
}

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
						other.Step(forage(other.World, 1))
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
