package champion

import (
	"testing"

	"snake/components"
)

// The snake's body walls off two pockets in the top row, one on each side of its head. It can fill only one.
func TestOnlyOneOfTwoDeadEndsIsFillable(t *testing.T) {
	g := arranged(t, 100, components.Position{X: 9, Y: 9},
		[]int{2, 0, 2, 1, 1, 1, 0, 1, 0, 2, 1, 2, 2, 2, 3, 2, 3, 1, 4, 1, 5, 1, 6, 1, 6, 0, 7, 0, 8, 0}, []int{8, 7, 8, 8, 8, 9})
	g.keepsGrowing = true
	s := NewSearcher()
	s.prepare(g, &s.Weights)
	s.survey(&g.root)
	s.measureChambers(&g.root)
	if me, rival := s.lands[0], s.lands[1]; me.open != 5 || me.fillable != 3 || me.borders != 0 || rival.borders == 0 {
		t.Errorf("territories are %+v and %+v", me, rival)
	}
}
