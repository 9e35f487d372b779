package systems_test

import (
	"testing"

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
