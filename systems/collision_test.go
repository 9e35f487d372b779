package systems_test

import (
	"slices"
	"strings"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

var upToCollision = []systems.System{
	systems.Steering, systems.Movement, systems.Eating, systems.Growth, systems.Edges, systems.Collision,
}

func TestCollision(t *testing.T) {
	const lives = components.Cause("")
	for _, c := range []struct {
		name, board, moves string
		want               []components.Cause
	}{
		{"an edge", `A < .`, ".", []components.Cause{components.HitEdge}},
		{"a block", `> A #`, ".", []components.Cause{components.HitObstacle}},
		{"its own body", `
			. A < .
			> > ^ .`, "v", []components.Cause{components.HitSelf}},
		{"may follow its own tail", `
			. A < .
			. > ^ .`, "v > ^ < v", []components.Cause{lives}},
		{"may follow another's tail", `> A > B .`, "..", []components.Cause{lives, lives}},
		{"but not one that grows", `> A > B *`, "..", []components.Cause{components.HitBody, lives}},
		{"heads that meet", `> A . B <`, "..", []components.Cause{components.HitHead, components.HitHead}},
		{"heads that meet on a raspberry", `> A * B <`, "..", []components.Cause{components.HitHead, components.HitHead}},
		{"heads that swap", `> A B <`, "..", []components.Cause{components.Swapped, components.Swapped}},
		{"a snake that crashes is still in the way", `
			> > B #
			> A . .`, "^.", []components.Cause{components.HitBody, components.HitObstacle}},
		{"a neck is no swap", `
			> A .
			> B .`, "v.", []components.Cause{components.HitBody, lives}},
		{"a body counts before a head", `
			. . C . .
			> A ^ B <
			. . ^ . .`, "..>", []components.Cause{components.HitBody, components.HitBody, lives}},
		{"a block counts before a head", `> A # B <`, "..", []components.Cause{components.HitObstacle, components.HitObstacle}},
	} {
		t.Run(c.name, func(t *testing.T) {
			wantCauses(t, c.board, c.moves, c.want)
			if len(c.want) == 2 {
				exchanged := strings.NewReplacer("A", "B", "B", "A").Replace(c.board)
				wantCauses(t, exchanged, c.moves[1:]+c.moves[:1], []components.Cause{c.want[1], c.want[0]})
			}
		})
	}
}

func wantCauses(t *testing.T, board, moves string, want []components.Cause) {
	t.Helper()
	g := systemstest.New(t, board, upToCollision...)
	g.Play(moves)
	var got []components.Cause
	for _, snake := range g.Snakes {
		got = append(got, snake.Crash.Cause)
	}
	if !slices.Equal(got, want) {
		t.Errorf("on %s\ncauses are %q, want %q", board, got, want)
	}
}

func TestAGrowingSnakeCannotFollowItsTail(t *testing.T) {
	g := systemstest.New(t, `
		A <
		> ^`, upToCollision...)
	g.Snakes[0].Body.Owed = 1
	g.Play("v")
	if cause := g.Snakes[0].Crash.Cause; cause != components.HitSelf {
		t.Errorf("cause %q, want %q", cause, components.HitSelf)
	}
}

func TestRunningIntoAHeldHeadCrashesOnlyTheRunner(t *testing.T) {
	g := systemstest.New(t, `> A B <`, upToCollision...)
	g.Snakes[1].Body.Held = true
	g.Wait(1)
	want := components.Crash{Cause: components.HitBody, At: components.Position{X: 2}, Culprit: g.Players[1]}
	if *g.Snakes[0].Crash != want || g.Snakes[1].Crashed() {
		t.Errorf("crashes are %+v and %+v, want %+v and none", *g.Snakes[0].Crash, *g.Snakes[1].Crash, want)
	}
}

func TestTheCulpritOfAPileUpDoesNotGoBySlot(t *testing.T) {
	for _, board := range []string{"..v..\n..A..\n>B.C<", "..v..\n..A..\n>C.B<"} {
		g := systemstest.New(t, board, upToCollision...)
		g.Wait(1)
		if from := g.Snakes[0].Crash.Culprit.Snake.Origin(); from.X != 1 {
			t.Errorf("on\n%s\nthe culprit came from %v, want the first as text is read", board, from)
		}
	}
}

func TestAHeadThatIsNotSolidCanBeSwappedWith(t *testing.T) {
	g := systemstest.New(t, `> A B <`, upToCollision...)
	g.SetTraits(g.Snakes[1].Head, components.IsHead)
	g.Wait(1)
	if g.Snakes[0].Crashed() {
		t.Errorf("crashed: %+v", *g.Snakes[0].Crash)
	}
}

func TestTwoThatBiteEachOtherHaveNotSwapped(t *testing.T) {
	g := systemstest.New(t, `
		> A . .
		. B < .`, upToCollision...)
	warp := g.SpawnItem(components.Position{X: 2}, components.SpriteWarp, 0)
	g.SetWarp(warp, components.WarpTo(components.Position{X: 2, Y: 1}))
	g.Snakes[1].Body.Owed = 1
	g.Play(".^")
	if cause := g.Snakes[0].Crash.Cause; cause != components.HitBody {
		t.Errorf("cause %q, want %q", cause, components.HitBody)
	}
}
