package twists_test

import (
	"strings"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// onGround is a round whose only pools are in the top row, as drawn: ~ is swamp and + a spring.
func onGround(t *testing.T, board, ground string, more ...twists.Twist) *systemstest.Game {
	t.Helper()
	noPools := systemstest.Loaded(systemstest.Dice{"pool": components.NoChoice})
	g := systemstest.New(t, board, append(with(append(more, twists.Swamp.With(30))...), noPools)...)
	for x, cell := range strings.Fields(ground) {
		g.Ground().Damage[x] = map[string]int16{"~": 30, "+": -30}[cell]
	}
	return g
}

// drawGround draws the ground as onGround reads it.
func drawGround(w *components.World) string {
	var text strings.Builder
	for i, damage := range w.Ground().Damage {
		if i%w.Board.Width == 0 {
			text.WriteByte('\n')
		}
		text.WriteByte("+.~"[1+min(max(damage, -1), 1)])
	}
	return text.String()
}

func healthOf(g *systemstest.Game) int { return g.HungerOf(g.Players[0]).Left }

func TestSwampAndHealth(t *testing.T) {
	hunger := []twists.Twist{twists.Hunger}
	for name, c := range map[string]struct {
		board, ground string
		more          []twists.Twist
		want          int // after four moves
	}{
		"time alone takes nothing":       {`> A . . . .`, `. . . . . .`, nil, 100},
		"each cell costs its damage":     {`> A . . . .`, `. . ~ . ~ .`, nil, 40},
		"only under the head":            {`> A . . . .`, `~ ~ . . . .`, nil, 100},
		"on top of hunger":               {`> A . . . .`, `. . ~ . ~ .`, hunger, 36},
		"a spring gives some back":       {`> A . . . .`, `. . ~ ~ + .`, nil, 70},
		"but no more than was lost":      {`> A . . . .`, `. . + + ~ .`, nil, 70},
		"a meal gives all back":          {`> A . . * .`, `. . ~ ~ . .`, nil, 100},
		"and spares the cell it lies on": {`> A . . . *`, `. . ~ ~ ~ ~`, nil, 100},
		"two swamps apply it once":       {`> A . . . .`, `. . ~ . . .`, []twists.Twist{twists.Tide}, 70},
	} {
		g := onGround(t, c.board, c.ground, c.more...)
		g.Wait(4)
		equal(t, name, healthOf(g), c.want)
	}
}

func TestASnakeSinksWithTheLastOfItsHealth(t *testing.T) {
	g := onGround(t, `> A . . . . .`, `. . ~ ~ ~ ~ ~`)
	g.Wait(3)
	equal(t, "splashes", g.Count(twists.Waded), 1)
	equal(t, "the gauge", g.Players[0].Score.Gauges[0], components.Gauge{Label: "Health", Style: components.Bar, Value: 10, Max: 100})
	g.Hold(5)
	equal(t, "health while it stands still", healthOf(g), 10)
	g.Wait(1)
	equal(t, "the cause", g.Players[0].Life.Crash.Cause, "Sank in the swamp")
}

func TestASpringSavesASnakeInTheStepInWhichItStarves(t *testing.T) {
	g := onGround(t, `> A . .`, `. . + .`, twists.Hunger)
	g.HungerOf(g.Players[0]).Left = 1
	g.Wait(1)
	g.Want(`. > A .`)
	equal(t, "health", healthOf(g), 30)
	equal(t, "events", g.Count(twists.Refreshed), 1)
}

func TestASnakeSavedFromSinkingStartsAfresh(t *testing.T) {
	save := twists.Twist{ID: "save", Systems: func(twists.Params) []systems.System {
		return []systems.System{{Phase: systems.React, Run: func(w *components.World) { *w.Snakes[0].Crash = components.Crash{} }}}
	}}
	g := onGround(t, `> A . . . . .`, `. . ~ ~ ~ ~ .`, save)
	g.Wait(5)
	equal(t, "health", healthOf(g), 100)
}

func TestPoolsAreShallowAndClearOfHeads(t *testing.T) {
	board := "> > A" + strings.Repeat(" .", 29) + strings.Repeat("\n"+strings.Repeat(". ", 32), 23)
	g := systemstest.New(t, board, with(twists.Swamp)...)
	drawn := drawGround(g.World)
	if swamp := strings.Count(drawn, "~"); swamp < g.Board.Cells()/8 || swamp > g.Board.Cells()/3 || !strings.Contains(drawn, "++") {
		t.Errorf("want about a quarter under swamp, and springs:%s", drawn)
	}
	for i, damage := range g.Ground().Damage {
		at, nearLand := g.Board.Position(i), false
		for j, other := range g.Ground().Damage {
			nearLand = nearLand || other == 0 && g.Board.Distance(at, g.Board.Position(j)) <= 4
		}
		if damage != 0 && (!nearLand || g.HeadWithin(3, at)) {
			t.Fatalf("%v is far from land or near the head:%s", at, drawn)
		}
	}
}
