package render

import (
	"testing"

	"snake/components"
	"snake/internal/theme"
	"snake/systems/systemstest"
)

func TestJoinedEdgesLookOpen(t *testing.T) {
	for _, th := range theme.All() {
		w := components.NewWorld(components.Size{Width: 7, Height: 5}, systemstest.Interval, 0)
		beside := func() bool {
			p := still(t, th, w)
			return p.RGBAAt(p.Board.Min.X-1, p.Centre(w.Board.Centre()).Y) == th.UI.Background
		}
		walled := beside()
		w.Board.JoinEdges()
		if open := beside(); walled || !open {
			t.Errorf("%s: a gap shows with walls: %v, and without: %v", th.ID, walled, open)
		}
	}
}

func TestNoFloorShowsBetweenAWallAndTheBorder(t *testing.T) {
	w := components.NewWorld(components.Size{Width: 7, Height: 5}, systemstest.Interval, 0)
	corner := components.Position{X: 6, Y: 4}
	w.SpawnItem(corner, components.SpriteWall, components.IsSolid)
	th := theme.Default()
	p := still(t, th, w)
	if got := p.RGBAAt(p.Board.Max.X-1, p.Board.Max.Y-1); apart(got, th.Board.Floor) < 48 {
		t.Errorf("the board's last pixel is %v, like the floor", got)
	}
}
