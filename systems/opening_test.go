package systems_test

import (
	"maps"
	"testing"

	"snake/components"
	"snake/systems/systemstest"
)

func TestEachHeadOpensTwoMovesFromARaspberry(t *testing.T) {
	w := openArena(11, 8, 1)
	for i, snake := range w.Snakes {
		if w.Board.Distance(snake.Head.Position(), w.Raspberries[i].Position()) != 2 {
			t.Errorf("snake %d has none:\n%s", i, systemstest.Draw(w))
		}
	}
	if len(w.Raspberries) != 9 || w.Raspberries[8].Position() != w.Board.Centre() {
		t.Errorf("none in the centre:\n%s", systemstest.Draw(w))
	}
}

func TestOpeningRaspberriesLieOutwardsAndInNoCorner(t *testing.T) {
	seen := map[components.Position]bool{}
	for seed := range uint64(20) {
		for _, raspberry := range openArena(11, 8, seed).Raspberries {
			seen[raspberry.Position()] = true
		}
	}
	want := map[components.Position]bool{{X: 5, Y: 5}: true}
	for _, edge := range []int{0, 10} {
		for _, along := range []int{2, 4, 6, 8} {
			want[components.Position{X: edge, Y: along}], want[components.Position{X: along, Y: edge}] = true, true
		}
	}
	if !maps.Equal(seen, want) {
		t.Errorf("raspberries lay at %v", seen)
	}
}

func TestASmallCrowdedBoardOpensWithOnlyTheCentresRaspberry(t *testing.T) {
	for players, want := range map[int]int{4: 5, 5: 1} {
		if w := openArena(7, players, 1); len(w.Raspberries) != want {
			t.Errorf("%d snakes:\n%s", players, systemstest.Draw(w))
		}
	}
}
