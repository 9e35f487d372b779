package render

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"snake/components"
	"snake/internal/theme"
	"snake/systems"
	"snake/systems/systemstest"
)

// atPace is the core, with a Pace attached anew in every move, as a twist may do.
func atPace(moves int) []systems.System {
	return systems.Core(systems.System{Phase: systems.Input, Run: func(w *components.World) {
		for _, snake := range w.Snakes {
			components.Attach(w, snake.Head.Entity, components.PaceType, components.Pace{Moves: moves})
		}
	}})
}

// A third of the way through a step of three moves, a snake is where a plain one is after one step.
func TestAFastSnakeIsDrawnOnEveryCellOfItsWay(t *testing.T) {
	const board = "..........\n>>>A......\n..........\n.........."
	for name, prepare := range map[string]func(*components.World){
		"joined edges": func(w *components.World) { w.Board.JoinEdges() },
		"a warp": func(w *components.World) {
			warp := components.WarpTo(components.Position{X: 0, Y: 3})
			warp.Beyond = true
			w.SetWarp(w.SpawnItem(components.Position{X: 5, Y: 1}, components.SpriteWarp, 0), warp)
		},
	} {
		for _, th := range theme.All()[:3] {
			t.Run(name+"/"+th.ID, func(t *testing.T) {
				fast, plain := systemstest.New(t, board, atPace(3)...), systemstest.New(t, board, systems.Core()...)
				prepare(fast.World)
				prepare(plain.World)
				for move := range 9 {
					if plain.Step(); move%3 == 0 {
						fast.Step()
					}
					for _, progress := range []float64{0.02, 0.6} {
						want := shoot(t, NewView(th, true), Frame{World: plain.World, Progress: progress})
						got := shoot(t, NewView(th, true), Frame{World: fast.World, Progress: (float64(move%3) + progress) / 3})
						if apart := changed(want, got, want.Board); apart > 0.1 || fast.Round.Over() {
							t.Fatalf("move %d at %v: the pictures differ by %.2f cells", move+1, progress, apart)
						}
					}
				}
			})
		}
	}
}

func TestAFastSnakeTurnsAndGrowsWithNoJump(t *testing.T) {
	g := systemstest.New(t, "........\n........\n........\n........\n>>>A....", atPace(2)...)
	g.Snakes[0].Body.Owed = 3
	view := NewView(theme.Default(), true)
	for move := range strings.FieldsSeq("> ^ < ^") {
		before := shoot(t, view, Frame{World: g.World, Progress: 1})
		g.Play(move)
		if jump := changed(before, shoot(t, view, Frame{World: g.World}), before.Board); jump > 0.05 || g.Round.Over() {
			t.Fatalf("step %d: the picture jumps by %.2f cells", g.Round.Step, jump)
		}
	}
}

func TestFoodIsEatenWhenAFastHeadGetsThere(t *testing.T) {
	g := systemstest.New(t, ">>>>>>A.*...", atPace(3)...)
	g.Step()
	var got []string
	for meal := range g.Happened(components.Ate) {
		for _, progress := range []float32{0.4, 0.6} { // the head is 1.2 and 1.8 cells on
			got = append(got, fmt.Sprint((&stage{progress: progress}).uneaten(meal)))
		}
		if due := effectOf(meal, g.World, theme.Default()).due; math.Abs(due-(1+biteShare)/3) > 1e-9 {
			t.Errorf("the burst is due at %v", due)
		}
	}
	if strings.Join(got, " ") != "1 0" {
		t.Errorf("the food's sizes are %v, want whole and then gone", got)
	}
	eaten, tr := meals{}, track{}
	eaten.observe(g.World)
	tr.follow(g.World, g.Snakes[0], 1)
	if eaten.addBulges(&tr, g.Snakes[0], g.Round.Step, 1); len(tr.bulges) != 1 || tr.bulges[0].distance != 1 {
		t.Errorf("the bulges are %v, want one a cell behind the head", tr.bulges)
	}
}

func TestAFastSnakeSlidesToItsCrash(t *testing.T) {
	const board = "........\n>>>A..#.\n........\n........"
	for _, th := range theme.All() {
		dead, alive := systemstest.New(t, board, atPace(3)...), systemstest.New(t, board, atPace(2)...)
		dead.Step()
		alive.Step()
		for _, way := range []float64{0, 0.3, 0.9} { // of the two moves that both make
			want := shoot(t, NewView(th, true), Frame{World: alive.World, Progress: way})
			got := shoot(t, NewView(th, true), Frame{World: dead.World, Progress: way * 2 / 3})
			if apart := changed(want, got, want.Board); apart > 0.1 || len(dead.Snakes) > 0 {
				t.Errorf("%s, at %v: the wreck differs from a living snake by %.2f cells", th.ID, way, apart)
			}
		}
	}
}
