package presentation

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/theme"
	"snake/internal/windowtest"
	"snake/systems"
	"snake/systems/render"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// photo is a world at rest, with cells of 32 pixels or so.
type photo struct {
	*image.RGBA
	render.Geometry
}

func photograph(t *testing.T, th *theme.Theme, w *components.World) photo {
	t.Helper()
	p := photo{RGBA: image.NewRGBA(image.Rect(0, 0, 32*w.Board.Width+16, 32*w.Board.Height+16))}
	windowtest.Frame(t, func() {
		screen := ebiten.NewImage(p.Bounds().Dx(), p.Bounds().Dy())
		defer screen.Deallocate()
		p.Geometry = render.NewView(th, true).Draw(screen, screen.Bounds(), render.Frame{World: w, Progress: 1})
		screen.ReadPixels(p.Pix)
	})
	return p
}

// differs is the percent of a cell that is plainly another colour in the other photo.
func (p photo) differs(other photo, x, y int) int {
	area, count := p.Geometry.Rect(components.Position{X: x, Y: y}), 0
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	for i := range area.Dx() * area.Dy() {
		at := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
		if a, b := p.RGBAAt(at.X, at.Y), other.RGBAAt(at.X, at.Y); max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B)) > 24 {
			count++
		}
	}
	return 100 * count / (area.Dx() * area.Dy())
}

func playing(t *testing.T, board string, dice systemstest.Dice, picked ...twists.Twist) *systemstest.Game {
	return systemstest.New(t, board, append(systems.Core(twists.Rules(picked...)...), systemstest.Loaded(dice))...)
}

func TestTheFatalBlastStaysMarkedAndNoOtherMineLightsUp(t *testing.T) {
	const empty = ". . . . . . . . . . . . . . . . \n"
	g := playing(t, empty+". > A * * . . . . . . . . . . . \n"+empty+empty, nil, twists.Mines)
	g.Beat.Interval = time.Second / 3
	for _, x := range []int{10, 13} {
		g.Tape = systemstest.Dice{"mine": 2*16 + x}
		g.Step()
	}
	for !g.Round.Over() {
		g.Step()
	}
	if !g.Board.Traits(components.Position{X: 14, Y: 3}).Has(components.IsHazard) {
		t.Fatalf("the last move lit no mine:\n%s", systemstest.Draw(g.World))
	}
	for _, th := range theme.All() {
		end, floor := photograph(t, th, g.World), photograph(t, th, components.NewWorld(g.Board.Size, time.Second, 0))
		if end.differs(floor, 10, 2) < 50 || end.differs(floor, 9, 3) < 50 {
			t.Errorf("%s: the fatal blast is not marked", th.ID)
		}
		if end.differs(floor, 14, 3) > 0 {
			t.Errorf("%s: the other mine is lit", th.ID)
		}
	}
}

func TestADeadReflectionDoesNotLookLikeItsSnake(t *testing.T) {
	const empty = ". . . . . . . . \n"
	dead := func(board string, picked ...twists.Twist) *components.World {
		g := playing(t, board, nil, picked...)
		g.Step()
		return g.World
	}
	mirrored := dead(empty+". . . . > > A # \n"+empty+empty+empty+empty, twists.Mirror)
	// The same wreck, as a snake of its own would leave it.
	solid := dead(empty + empty + empty + empty + "# A < < . . . . \n" + empty)
	solid.Players[0].Life.Wrecks[0].Crash = components.Crash{}
	for _, th := range theme.All() {
		a, b := photograph(t, th, mirrored), photograph(t, th, solid)
		if pale, badged := a.differs(b, 2, 4) > 25, a.differs(b, 1, 3) > 5; !badged || !pale && th.Style != theme.Matrix {
			t.Errorf("%s: pale is %v, and badged is %v", th.ID, pale, badged)
		}
	}
}

func TestATwinHasASecondFace(t *testing.T) {
	const board = ". . . . . . \n . > > > A ."
	for _, th := range theme.All() {
		if photograph(t, th, playing(t, board, nil, twists.Twin).World).differs(photograph(t, th, playing(t, board, nil).World), 1, 1) < 15 {
			t.Errorf("%s: the tail looks like any other", th.ID)
		}
	}
}

func TestAFlavourShowsItsValue(t *testing.T) {
	const board = ". . . . . \n . . . . . \n > A . * ."
	for _, th := range theme.All() {
		g := playing(t, board, systemstest.Dice{"flavour": 0}, twists.Flavours)
		ten := photograph(t, th, g.World)
		g.Raspberries[0].Edible.Points = 30
		if photograph(t, th, g.World).differs(ten, 3, 1) < 2 {
			t.Errorf("%s: 10 points look like 30", th.ID)
		}
	}
}

func TestShieldsStandOnTheSidesThatKill(t *testing.T) {
	const board = ". . . . . . . \n > A . . . * . \n . . . . . . ."
	for _, th := range theme.All() {
		g := playing(t, board, systemstest.Dice{"way in": int(components.Right)}, twists.Guarded)
		guarded, plain := photograph(t, th, g.World), photograph(t, th, playing(t, board, nil).World)
		open := guarded.differs(plain, 4, 1)
		if shut := min(guarded.differs(plain, 5, 0), guarded.differs(plain, 6, 1), guarded.differs(plain, 5, 2)); shut < 10 || open > shut/2 {
			t.Errorf("%s: shields cover %d%% of the cell on the open side, and %d%% on a shut one", th.ID, open, shut)
		}
	}
}
