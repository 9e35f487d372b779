package render

import (
	"testing"

	"snake/internal/theme"
	"snake/systems"
	"snake/systems/systemstest"
)

const beforeTheWall = "........\n>>>>A#..\n........\n........\n........"

func TestTheLastCrashStaysInView(t *testing.T) {
	for _, th := range theme.All() {
		g := systemstest.New(t, beforeTheWall, systems.Core()...)
		alive := still(t, th, g.World)
		g.Step()
		dead := still(t, th, g.World)
		if changed(alive, dead, dead.cell(2, 1)) > 0 {
			t.Errorf("%s: the body is not as it lay", th.ID)
		}
		if changed(alive, dead, dead.cell(4, 1)) < 0.05 || changed(alive, dead, dead.cell(5, 1).Inset(-8)) < 0.2 {
			t.Errorf("%s: the head and what it hit are not marked", th.ID)
		}
	}
}

func TestTheBorderShowsWhereItWasHit(t *testing.T) {
	th, g := theme.Default(), systemstest.New(t, ".....\n>>>>A\n.....\n.....\n.....", systems.Core()...)
	g.Step()
	p := still(t, th, g.World)
	danger, _ := th.Role("danger")
	if p.RGBAAt(p.Board.Max.X, p.cell(4, 0).Min.Y+8) != danger.Main || p.RGBAAt(p.Board.Max.X, p.cell(4, 4).Min.Y) == danger.Main {
		t.Error("the border should be marked near the crash, and only there")
	}
}

func TestAWreckFadesAndLeavesItsSpotMarked(t *testing.T) {
	for _, th := range theme.All() {
		g := systemstest.New(t, beforeTheWall, systems.Core(systems.EndlessLives)...)
		g.Wait(8)
		p, empty := still(t, th, g.World), blank(t, th, g.World)
		if changed(p, empty, p.cell(2, 1)) > 0 || changed(p, empty, p.cell(4, 1)) < 0.3 {
			t.Errorf("%s: only the spot should show", th.ID)
		}
	}
}
