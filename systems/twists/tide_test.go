package twists_test

import (
	"strings"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

const beach = `
	. . . . . .
	. . . > A .
	. . . . . .
	. . . . . .`

func from(side components.Direction) systemstest.Dice {
	return systemstest.Dice{"tide side": int(side)}
}

func wantGround(t *testing.T, g *systemstest.Game, rows string) {
	t.Helper()
	equal(t, "the ground", drawGround(g.World), "\n"+strings.ReplaceAll(rows, " ", "\n"))
}

func TestTideMarksASideAndThenFloodsIt(t *testing.T) {
	g := systemstest.New(t, beach, with(twists.Tide.With(20))...)
	shore := components.Singleton(g.World, twists.ShoreType)
	g.Tape = from(components.Left)
	g.Hold(7)
	equal(t, "marked too soon", shore.Marked, twists.Area{})
	g.Hold(1)
	equal(t, "marked a second and a half ahead", shore.Marked, twists.Area{Right: 1, Bottom: 4})
	g.Hold(11)
	wantGround(t, g, "...... ...... ...... ......")
	g.Hold(1)
	wantGround(t, g, "~..... ~..... ~..... ~.....")
	equal(t, "events", g.Count(twists.TideRose), 1)

	g.Tape = from(components.Down)
	g.Hold(20)
	wantGround(t, g, "~..... ~..... ~..... ~~~~~~")
	equal(t, "the corner's damage", g.DamageAt(components.Position{Y: 3}), 14)
}

func TestTideGoesOutWhenTooLittleWouldBeLeft(t *testing.T) {
	g := systemstest.New(t, beach, with(twists.Tide.With(5, 14, 2))...)
	g.Tape = from(components.Up)
	g.Hold(10)
	wantGround(t, g, "~~~~~~ ~~~~~~ ...... ......")
	g.Hold(5)
	wantGround(t, g, "...... ...... ...... ......")
	equal(t, "events", g.Count(twists.TideFell), 1)
}

func TestTideWithNoSmallestSideCoversEverythingForGood(t *testing.T) {
	g := systemstest.New(t, beach, with(twists.Tide.With(5, 14, 0))...)
	g.Tape = from(components.Up)
	g.Hold(50)
	wantGround(t, g, "~~~~~~ ~~~~~~ ~~~~~~ ~~~~~~")
}

func TestTideWashesAshoreFoodThatIsOutOfReach(t *testing.T) {
	g := systemstest.New(t, `* * * . . . > A .`, with(twists.Tide.With(5, 14, 0, 2))...)
	g.Tape = systemstest.Dice{"tide side": int(components.Left), "washed ashore": 4}
	g.Hold(10)
	g.Want(`* * * . . . > A .`)
	g.Hold(5)
	g.Want(`. * * . * . > A .`)
}

func TestASnakeThatReturnsInTheTideFloatsToLand(t *testing.T) {
	rules := systems.Core(append(twists.Rules(twists.Tide.With(5, 100, 0)), systems.EndlessLives)...)
	g := systemstest.New(t, `. . . . . . . . . . > A . . . . . . . . . . . . . .`, rules...)
	g.Tape = from(components.Left)
	g.Hold(13 * 5)
	g.Tape = systemstest.Dice{"tide side": int(components.Right), "return": 11*4 + int(components.Right)}
	for g.Wait(1); g.Players[0].Snake == nil && g.Round.Step < 100; {
		g.Wait(1)
	}
	head := g.Players[0].Snake.Head
	g.Wait(1)
	equal(t, "afloat in the swamp", g.DamageAt(head.Position()) > 0 && components.Has(g.World, head.Entity, twists.AfloatType), true)
	g.Wait(1)
	equal(t, "afloat on land", components.Has(g.World, head.Entity, twists.AfloatType), false)
	equal(t, "deaths", g.Players[0].Life.Deaths, 1)
}
