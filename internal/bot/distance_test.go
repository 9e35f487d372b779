package bot

import (
	"testing"

	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestAnOpenBoardHasTheDistancesThatASearchFinds(t *testing.T) {
	for _, with := range [][]twists.Twist{nil, {twists.Wrap}} {
		g := systemstest.New(t, `
			* . . . . . . . .
			. . . . . . . . .
			. . > > A . . . .
			. . . . . . * . .
			. . . . . . . . .`, systems.Core(twists.Rules(with...)...)...)
		v := newView(1)
		v.update(g.World, g.Snakes[0])
		if v.foodDistance(0); !v.foodField.open {
			t.Fatal("the board is not open")
		}
		for at := range cell(v.board.Cells()) {
			v.foodField.open = true
			straight := v.foodDistance(at)
			if v.foodField.open = false; v.foodDistance(at) != straight {
				t.Errorf("%v is %d from food, not %d", v.position(at), v.foodDistance(at), straight)
			}
		}
	}
}
