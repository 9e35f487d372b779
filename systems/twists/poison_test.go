package twists_test

import (
	"strings"
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestPoisonShrinksAndCosts(t *testing.T) {
	for _, c := range []struct {
		board, after string
		had, has     int
	}{
		{`> > > > A . . *`, `. . . > > A . *`, 5, 3},
		{`. . > > A . . *`, `. . . . > A . *`, 1, 0}, // never below two cells, or below no points
	} {
		g := systemstest.New(t, c.board, append(with(twists.Poison.With(1, 2)), systemstest.Loaded(systemstest.Dice{"poison": 5}))...)
		g.Players[0].Score.Points = c.had
		g.Step()
		g.Want(c.after)
		equal(t, "points", g.Players[0].Score.Points, c.has)
		equal(t, "hurt", g.Count(components.Hurt), 1)
	}
}

func TestPoisonComesWithEachRaspberryAndWithers(t *testing.T) {
	g := systemstest.New(t, field, with(twists.Poison)...)
	equal(t, "bad berries", len(shown(g, components.SpritePoison)), 2)
	for _, berry := range shown(g, components.SpritePoison) {
		away := g.Board.Distance(berry.Position(), g.Raspberries[0].Position())
		equal(t, "near the raspberry, but not beside it", away > 1 && away <= 5, true)
	}
	g.Hold(12 * 8)
	equal(t, "bad berries after 12 seconds", len(shown(g, components.SpritePoison)), 0)
}

func TestPoisonNeverFloodsTheBoard(t *testing.T) {
	g := systemstest.New(t, strings.Repeat("* . . . . . . . . * \n", 10), with(twists.Poison)...)
	equal(t, "bad berries for twenty raspberries on a hundred cells", len(shown(g, components.SpritePoison)), 5)
}
