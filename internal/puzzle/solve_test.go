package puzzle

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"snake/internal/level"
	"snake/internal/match"
	"snake/systems/modes"
)

func setupOf(t testing.TB, text string) match.Setup {
	t.Helper()
	file, err := level.Parse("a.level", "puzzle: yes\n"+text)
	if err != nil {
		t.Fatal(err)
	}
	return file.Apply(match.Default(modes.Single))
}

const deadEnds = `
	goal: eat everything
	#######
	#*###*#
	#.~>..#
	#..####
	#######`

func TestSolveFindsTheFewestMoves(t *testing.T) {
	for want, text := range map[string]string{
		"[right right]": `
			goal: reach the exit
			######
			#~>.X#
			#....#
			######`,
		"[down left up left up]": `
			goal: reach the exit
			######
			#X####
			#.~>.#
			#....#
			######`,
		"[right right up left left left up]": "twists: twin" + deadEnds,
	} {
		if got, err := Solve(t.Context(), setupOf(t, text), DefaultLimits); err != nil || fmt.Sprintf("%v", got.Moves) != want {
			t.Errorf("got %v, %v; want %s", got.Moves, err, want)
		}
	}
}

// field has far too many positions, and no solution, since its exit is walled in.
var field = "goal: reach the exit\n" + strings.Repeat("............\n", 8) + "~~~~~~~~~~>.\n############\n#X##########\n############"

func TestSolveSaysWhyItHasNoSolution(t *testing.T) {
	for _, c := range []struct {
		text   string
		limits Limits
		want   string
	}{
		{deadEnds, DefaultLimits, "there is no solution: all"},
		{"twists: keys" + deadEnds, DefaultLimits, "chance has a part"},
		{field, Limits{Time: time.Hour, MiB: 1}, "its limit of 1 MiB"},
		{field, Limits{Time: time.Nanosecond, MiB: 512}, "its limit of 1ns"},
	} {
		_, err := Solve(t.Context(), setupOf(t, c.text), c.limits)
		if failure := new(Failure); !errors.As(err, &failure) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestSolveStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, setupOf(t, field), DefaultLimits); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Under a timer, the same cells reached later are not the same position.
func TestSolveKeepsToATimeLimit(t *testing.T) {
	const corridor = "\nspeed: 4\n##########\n#~>.....X#\n#........#\n##########"
	if _, err := Solve(t.Context(), setupOf(t, "goal: exit in 1 second"+corridor), DefaultLimits); err == nil {
		t.Error("six moves fit in a second")
	}
	if got, err := Solve(t.Context(), setupOf(t, "goal: exit in 2 seconds"+corridor), DefaultLimits); len(got.Moves) != 6 {
		t.Errorf("got %v, %v", got.Moves, err)
	}
}

func TestTheRefereeLeavesTheRoundAlone(t *testing.T) {
	setup := setupOf(t, deadEnds)
	round, _ := match.New(setup, nil)
	referee, err := NewReferee(setup)
	if err != nil {
		t.Fatal(err)
	}
	before := round.World.Snapshot().Hash()
	if got, want := referee.Refusals(round.World), [...]Refusal{Blocked, "", Blocked, Backwards}; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if round.World.Snapshot().Hash() != before {
		t.Error("the round has changed")
	}
}

func BenchmarkSolve(b *testing.B) {
	setup, positions := setupOf(b, "goal: eat everything\n########\n#*....*#\n#......#\n#~~~>..#\n#*....*#\n########"), 0
	for b.Loop() {
		solution, err := Solve(b.Context(), setup, DefaultLimits)
		if err != nil {
			b.Fatal(err)
		}
		positions += solution.Positions
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(positions), "ns/position")
}
