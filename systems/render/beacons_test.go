package render

import (
	"testing"

	"snake/components"
	"snake/internal/theme"
	"snake/systems/systemstest"
)

func TestAPersonIsPickedOutFromItsDouble(t *testing.T) {
	for _, th := range theme.All() {
		w := systemstest.New(t, "........\n........\n>>A.....\n........\n........\n.....>>B").World
		plain := still(t, th, w)
		marked := func() bool { return changed(plain, still(t, th, w), plain.cell(2, 0).Union(plain.cell(2, 1))) > 0.1 }
		*w.Snakes[1].Head.Color = theme.Slots
		if !marked() {
			t.Errorf("%s: no beacon beside a snake of the same colour", th.ID)
		}
		if w.Players[0].Control.Bot = true; marked() {
			t.Errorf("%s: a bot has a beacon", th.ID)
		}
	}
}

func TestAFurtherSnakeIsPaler(t *testing.T) {
	th, w := theme.Default(), systemstest.New(t, ".....\n>>A..\n.....\n.....\n.....").World
	var cells []components.Pose
	for x := 2; x >= 0; x-- {
		cells = append(cells, components.Pose{At: components.Position{X: x, Y: 4}, Heading: components.Right})
	}
	w.SpawnSnake(w.Players[0], cells, 0)
	p := still(t, th, w)
	own, further := edgeOf(p, components.Position{X: 1, Y: 1}, components.Left), edgeOf(p, cells[1].At, components.Left)
	if theme.Contrast(p.RGBAAt(own.X, own.Y), p.RGBAAt(further.X, further.Y)) < 1.8 {
		t.Error("they look alike")
	}
}
