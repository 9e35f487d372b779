package systems_test

import (
	"testing"

	"snake/systems"
	"snake/systems/systemstest"
)

func TestASnakeReturnsToABoardFullOfRaspberries(t *testing.T) {
	g := systemstest.New(t, `* * * * * > A`, systems.Core(systems.EndlessLives, keep(9))...)
	g.Wait(20)
	g.Want(`* * * * * * *`)
	g.Wait(1)
	g.Want(`* * * * * * A`)
	if len(g.Raspberries) != 6 {
		t.Errorf("%d raspberries: one is under the snake", len(g.Raspberries))
	}
}
