package presentation

import (
	"testing"

	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestOnlyNearRivalsCountForTheCrown(t *testing.T) {
	// C is A's team-mate, and D is far away.
	g := systemstest.New(t, `
		> > > A . . . . . . . . . . . . . .
		> > B . . . . . . . . . . . . . . .
		> > > > > C . . . . . . . . . . . .
		. . . . . . . . . > > > > > > > > D`, twists.Rules(twists.Bigger, twists.Teams)...)
	for slot, want := range []int{3, 6, 3, 0} {
		if got := longestNearRival(g.World, g.Snakes[slot], false); got != want {
			t.Errorf("slot %d: its longest near rival has %d segments, want %d", slot, got, want)
		}
	}
}
