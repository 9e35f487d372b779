package twists_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func boosted(steps int, more ...twists.Twist) []systems.System {
	return with(append(more, twists.Boost.With(steps))...)
}

func TestBoost(t *testing.T) {
	systemstest.Run(t, boosted(1), []systemstest.Case{
		{Name: "the first step is free", Before: "> > > A . . . . .", Moves: "+", After: ". . > > > A . . ."},
		{Name: "then a segment drops", Before: "> > > A . . . . .", Moves: "+ .", After: ". . . . o > > A ."},
		{Name: "it ends at three segments", Before: "> > > A . . . . .", Moves: "+ . .", After: ". . . . o . > > A"},
		{Name: "it ends on release", Before: "> > > A . . . . .", Moves: "+ - .", After: ". . . . > > > A ."},
		{Name: "a tap is one step", Before: "> > > A . . . . .", Moves: "! . .", After: ". . . . > > > A ."},
		{Name: "it eats on both cells", Before: "> > A * * . .", Moves: "+", After: "> > > > A . ."},
		{Name: "it jumps nothing", Before: "> > A # . .", Moves: "+", After: ". . . # . ."},
	})
}

func TestTapsCostAsMuchAsHolding(t *testing.T) {
	for _, moves := range []string{"+ . . . . . .", "! . ! . ! . ! . ! . ! . !"} {
		g := systemstest.New(t, ">>>>>>>A"+strings.Repeat(".", 30), boosted(3)...)
		if g.Play(moves); g.Players[0].Length() != 6 {
			t.Errorf("%q left %d of 8 segments, want 6", moves, g.Players[0].Length())
		}
	}
}

func TestABlockedSnakePaysNothingForBoost(t *testing.T) {
	g := systemstest.New(t, ">>>>A#\n......", boosted(1, twists.Peaceful)...)
	if g.Play("+ . . ."); g.Players[0].Length() != 5 {
		t.Errorf("it has %d of 5 segments", g.Players[0].Length())
	}
}

func TestBoostSaysWhenItStartsAndWhenItCannot(t *testing.T) {
	g := systemstest.New(t, ">>A.........", boosted(1)...)
	for _, c := range []struct {
		move            string
		started, failed int
	}{{"+", 1, 0}, {".", 0, 1}, {".", 0, 0}, {"-", 0, 0}, {"!", 0, 1}} {
		if g.Play(c.move); g.Count(twists.Boosted) != c.started || g.Count(twists.BoostFailed) != c.failed {
			t.Errorf("step %d: %d starts and %d failures", g.Round.Step, g.Count(twists.Boosted), g.Count(twists.BoostFailed))
		}
	}
}

func TestEatingOnesOwnPelletsGainsNothing(t *testing.T) {
	g := systemstest.New(t, ">>>>>A......", boosted(1, twists.Wrap, twists.Hunger.With(40))...)
	player, meals := g.Players[0], 0
	g.Play("+")
	for range 38 {
		g.Step()
		meals += g.Count(components.Ate)
		if total := player.Length() + len(g.Food); total > 6 || player.Score.Points > 0 {
			t.Fatalf("step %d: %d segments and pellets, and %d points", g.Round.Step, total, player.Score.Points)
		}
	}
	if g.Step(); meals < 5 || player.Snake != nil {
		t.Errorf("it ate %d pellets, and should have starved", meals)
	}
}

func TestAPelletIsNeverEatenTwice(t *testing.T) {
	g := systemstest.New(t, "> > A . B < <", boosted(1, twists.Phantom)...)
	g.SpawnFood(components.Position{X: 3}, "pellet", components.Edible{Growth: 1, Shed: true})
	if g.Step(); g.Players[0].Length()+g.Players[1].Length() > 7 {
		t.Error("one pellet gave two segments")
	}
}

func TestPelletsPerish(t *testing.T) {
	g := systemstest.New(t, ">>>A.....", boosted(1)...)
	g.Play("+ .")
	dropped := len(g.Food)
	if g.Hold(80); dropped != 1 || len(g.Food) != 0 {
		t.Errorf("%d dropped, and %d are left after ten seconds", dropped, len(g.Food))
	}
}

func TestAReflectionBoostsAlongAndDropsNothing(t *testing.T) {
	g := systemstest.New(t, ">>>A......"+strings.Repeat("\n..........", 5), boosted(1, twists.Mirror)...)
	g.Play("+ .")
	g.Want("....o>>A.." + strings.Repeat("\n..........", 4) + "\n..a<<.....")
}

// headOn plays two snakes straight at each other until one dies, and spells who lives.
func headOn(t *testing.T, left, right, gap int, buttons string, more ...twists.Twist) string {
	board := strings.Repeat(">", left-1) + "A" + strings.Repeat(".", gap) + "B" + strings.Repeat("<", right-1)
	g := systemstest.New(t, board, boosted(20, more...)...)
	for g.Play(buttons); len(g.Snakes) == 2; {
		g.Step()
	}
	return lettersOf(g, isAlive)
}

func TestAHeadOnIsTheSameWhoeverBoosts(t *testing.T) {
	for gap := range 13 {
		for _, c := range []struct {
			buttons string
			closing int // cells a step
		}{{"..", 2}, {"+.", 3}, {".+", 3}, {"++", 4}} {
			// Heads that end a move side by side change places in the next, which kills both at any length.
			swap := gap%c.closing == 0 || c.closing == 4 && gap%2 == 0
			for _, lengths := range [][2]int{{4, 4}, {5, 4}, {4, 5}} {
				name := fmt.Sprintf("gap %d, buttons %s, lengths %v", gap, c.buttons, lengths)
				if alive := headOn(t, lengths[0], lengths[1], gap, c.buttons); alive != "" {
					t.Errorf("%s: %s lives", name, alive)
				}
				want := ""
				if !swap && lengths[0] != lengths[1] {
					want = string(rune('A' + slices.Index(lengths[:], 5)))
				}
				if alive := headOn(t, lengths[0], lengths[1], gap, c.buttons, twists.Bigger); alive != want {
					t.Errorf("%s, bigger: %q lives, want %q", name, alive, want)
				}
			}
		}
	}
}

func TestHeadsThatCrossAtDifferentPaces(t *testing.T) {
	for name, c := range map[string]struct{ board, buttons, alive string }{
		"on the second move":        {". . . v\n. . . B\n> A . .\n. . . .", "+.", ""},
		"both on the second move":   {". . . v\n. . . B\n. . . .\n> A . .", "++", ""},
		"the faster cuts in":        {". . . v\n. . . B\n. . . .\n> A . .", "+.", "AB"},
		"the faster hits the neck":  {". . . v\n> A . B\n. . . .\n. . . .", "+.", "B"},
		"the slower hits that neck": {". . v .\n. . B .\n. > A .\n. . . .", "..", "A"},
	} {
		g := systemstest.New(t, c.board, boosted(1)...)
		if g.Play(c.buttons); lettersOf(g, isAlive) != c.alive {
			t.Errorf("%s: %q live, want %q", name, lettersOf(g, isAlive), c.alive)
		}
	}
}

func TestAHeadOnGoesByTheLengthsBeforePaying(t *testing.T) {
	g := systemstest.New(t, ">>>>A.....B<<<", boosted(1, twists.Bigger)...)
	if g.Play("+. .."); lettersOf(g, isAlive) != "A" || g.Players[0].Length() != 4 {
		t.Errorf("%q lives, and A has %d segments", lettersOf(g, isAlive), g.Players[0].Length())
	}
}

// The renderer slides the tail over the cells that the body lists.
func TestATailThatPaysLeavesNoCellOut(t *testing.T) {
	g := systemstest.New(t, ">>>>A.....", boosted(1)...)
	g.Play("+ .")
	var left []int
	for _, pose := range append(g.Snakes[0].Body.VacatedEarlier, g.Snakes[0].Body.Vacated) {
		left = append(left, pose.At.X)
	}
	if !slices.Equal(left, []int{2, 3, 4}) {
		t.Errorf("the tail left columns %v", left)
	}
}
