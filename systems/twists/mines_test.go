package twists_test

import (
	"strings"
	"testing"
	"time"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// minefield lays a mine at 10,2 in a slow game, and stops a step short of lighting it.
func minefield(t *testing.T, more ...twists.Twist) *systemstest.Game {
	g := systemstest.New(t, `
		. . . . . . . . . . . . .
		. > A * . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .`, append(with(append(more, twists.Mines)...), systemstest.Loaded(systemstest.Dice{"mine": 2*13 + 10}))...)
	g.Beat.Interval = time.Second / 3
	g.Wait(5)
	return g
}

func TestMinesWarnThenKill(t *testing.T) {
	g := minefield(t)
	mine := the(t, g, components.SpriteMine)
	equal(t, "fuse before", mine.Look.Number, 0)
	g.Step()
	g.Want(`
		. . . . . . . . . . . . .
		. . . . . . > > A ! ! ! .
		. . . . . . . . . ! # ! .
		. . . . . . . . . ! ! ! .
		. . . . . . . . . . . . .`)
	for fuse := 3; fuse > 0; fuse-- {
		equal(t, "fuse", mine.Look.Number, fuse)
		equal(t, "deaths", g.Players[0].Life.Deaths, 0)
		g.Step()
	}
	equal(t, "cause", g.Players[0].Life.Crash.Cause, "Blown up by a mine")
	equal(t, "items left", len(g.Items), 0)
}

func TestAMineThatIsRunIntoIsNamed(t *testing.T) {
	g := systemstest.New(t, `
		. . . . . . . . . . . .
		> A * . . . . . . . . .
		. . . . . . . . . . . .`, append(with(twists.Mines.With(9)), systemstest.Loaded(systemstest.Dice{"mine": 12 + 10}))...)
	g.Wait(9)
	equal(t, "cause", g.Players[0].Life.Crash.Cause, "Ran into a mine")
}

func TestMinesSpareABodyWhoseHeadIsClear(t *testing.T) {
	g := minefield(t)
	g.Play(". . ^ <")
	equal(t, "explosions", g.Count(components.Exploded), 1)
	g.Want(`
		. . . . . . . . A < . . .
		. . . . . . . . . ^ . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .`)
}

func TestMinesAreLaidOutOfRange(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Mines)...)
	g.Step()
	equal(t, "near a head", g.HeadWithin(6, the(t, g, components.SpriteMine).Position()), false)
}

func TestMinesGiveASecondAtAnySpeed(t *testing.T) {
	const width = 90
	empty := strings.Repeat(".", width) + "\n"
	for _, speed := range []time.Duration{2, 3, 8, 15, 60} {
		g := systemstest.New(t, empty+">A*"+empty[3:]+empty+empty, with(twists.Mines)...)
		g.Tape, g.Beat.Interval = systemstest.Dice{"mine": 2*width + 80}, time.Second/speed
		for g.Count(components.Warned) == 0 {
			g.Step()
		}
		lit := g.Round.Step
		equal(t, "the count starts at", the(t, g, components.SpriteMine).Look.Number, 3)
		for !g.Round.Over() {
			g.Step()
		}
		equal(t, "steps of warning", g.Round.Step-lit, max(3, int(speed)))
		equal(t, "blown up at", g.Players[0].Life.Crash.At, cell(81, 1))
		equal(t, "by", components.Get(g.World, g.Players[0].Entity, twists.BlastType).At, cell(80, 2))
	}
}
