package tiles_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/tiles"
	"snake/systems/twists"
)

var eat = components.Task{EatEverything: true}

func TestEatingEverythingTakesKeysButNoBadBerries(t *testing.T) {
	stocked := systems.System{Phase: systems.Setup, Run: func(w *components.World) { w.Supply.Raspberries = 3 }}
	g := lay(t, `> A . . . . .`, `. . * ! . % .`, eat, stocked, tiles.NoRestocking)
	g.Play(".")
	g.Want(`> > A o . o .`)
	wantEnd(t, g, components.Unfinished, "")
	g.Play(".")
	wantEnd(t, g, components.Won, tiles.AllEaten)
}

func TestEatingEverythingWaitsForWhatIsInACrate(t *testing.T) {
	g := lay(t, `> A . . .`, `. . $ + .`, eat)
	g.Play(".")
	g.Want(`. > A * .`)
	wantEnd(t, g, components.Unfinished, "")
	g.Play(".")
	wantEnd(t, g, components.Won, tiles.AllEaten)
}

func TestTheLeaderWinsOnceEverythingIsEaten(t *testing.T) {
	g := lay(t, `
		> A . . .
		> B . . .`, `
		. . * * .
		. . . . *`, eat)
	g.Play(".. .. ..")
	if wantEnd(t, g, components.Won, tiles.AllEaten); !g.Players[0].Score.Winner {
		t.Error("the last bite won, and not the most")
	}
}

func TestRunningOutOfTimeLoses(t *testing.T) {
	g := lay(t, `> A . .`, `. . . *`, eat, twists.Rules(twists.Timer.With(1))...)
	g.Hold(8)
	wantEnd(t, g, components.Lost, components.TimeUp)
}

func TestTheKeysThatAreLeftAreShownIfThereWereAny(t *testing.T) {
	for things, want := range map[string]int{`. . ! . X`: 1, `. . . . X`: 0} {
		g := lay(t, `> A . . .`, things, components.Task{ReachExit: true})
		if g.Play("."); len(g.Round.Gauges) != want || want > 0 && g.Round.Gauges[0].Value != 0 {
			t.Errorf("%s: the gauges are %v", things, g.Round.Gauges)
		}
	}
}
