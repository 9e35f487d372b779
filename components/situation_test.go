package components_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

var chargeType = components.NewType[struct{ left int }]()

func TestASituationIsTheSameHoweverItCameAbout(t *testing.T) {
	after := func(moves string) *systemstest.Game {
		g := systemstest.New(t, `
			> > A . . .
			. . . . . .
			. . . . . .`, systems.Core()...)
		g.Play(moves)
		return g
	}
	want := after("> v > >").Situation()
	if after("v < ^ > v > > >").Situation() != want {
		t.Error("a longer way to the same cells is another situation")
	}
	for name, change := range map[string]func(*systemstest.Game){
		"growth owed": func(g *systemstest.Game) { g.Snakes[0].Lengthen(1) },
		"an item":     func(g *systemstest.Game) { g.SpawnItem(components.Position{}, "", 0) },
		"a twist's":   func(g *systemstest.Game) { components.Singleton(g.World, chargeType).left = 1 },
		"a segment's": func(g *systemstest.Game) {
			components.Attach(g.World, g.Snakes[0].Tail().Entity, chargeType, struct{ left int }{1})
		},
	} {
		g := after("> v > >")
		if change(g); g.Situation() == want {
			t.Errorf("%s makes no difference", name)
		}
	}
}
