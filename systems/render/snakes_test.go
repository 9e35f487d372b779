package render

import (
	"image"
	"strings"
	"testing"

	"snake/components"
	"snake/internal/theme"
	"snake/systems"
	"snake/systems/systemstest"
)

var journeys = []struct {
	name, board, moves string
	prepare            func(*components.World)
}{
	{"corners", ".......\n.......\n>>>A...\n.......", "^ > v v < <", func(*components.World) {}},
	{"growing", ".......\n.......\n>>A....\n.......", "> ^ > > v", func(w *components.World) { w.Snakes[0].Body.Owed = 2 }},
	{"joined edges", ".......\n....>>A\n.......\n.......", "> ^ ^ < < v v v", func(w *components.World) { w.Board.JoinEdges() }},
	{"a warp", ".......\n>>A....\n.......\n.......", "> > ^ > >", func(w *components.World) {
		warp := components.WarpTo(components.Position{X: 1, Y: 3})
		warp.Beyond = true
		w.SetWarp(w.SpawnItem(components.Position{X: 4, Y: 1}, components.SpriteWarp, 0), warp)
	}},
}

func TestEachBeatStartsWhereTheLastEnded(t *testing.T) {
	for _, journey := range journeys {
		t.Run(journey.name, func(t *testing.T) {
			g, view := systemstest.New(t, journey.board, systems.Core()...), NewView(theme.Default(), true)
			journey.prepare(g.World)
			for move := range strings.FieldsSeq(journey.moves) {
				before := shoot(t, view, Frame{World: g.World, Progress: 1})
				g.Play(move)
				after := shoot(t, view, Frame{World: g.World})
				if jump := changed(before, after, before.Board); jump > 0.05 || g.Round.Over() {
					t.Fatalf("step %d: the picture jumps by %.2f cells\n%s", g.Round.Step, jump, systemstest.Draw(g.World))
				}
				if later := shoot(t, view, Frame{World: g.World, Progress: 0.5}); changed(after, later, after.Board) < 0.3 {
					t.Fatalf("step %d: the snake does not slide", g.Round.Step)
				}
			}
		})
	}
}

func TestBodiesHaveNoGaps(t *testing.T) {
	for _, th := range theme.All() {
		for _, journey := range journeys[:3] {
			g := systemstest.New(t, journey.board, systems.Core()...)
			journey.prepare(g.World)
			for move := range strings.FieldsSeq(journey.moves) {
				g.Play(move)
				p, snake := still(t, th, g.World), g.Snakes[0]
				for part := range snake.Parts() {
					if part == snake.Tail() {
						break
					}
					// The pixels on either side of the edge by which the snake came into this cell.
					back := part.Direction.Opposite()
					behind := g.Board.Neighbour(part.Position(), back)
					for _, pixel := range []image.Point{edgeOf(p, part.Position(), back), edgeOf(p, behind, *part.Direction)} {
						if apart(p.RGBAAt(pixel.X, pixel.Y), th.Board.Floor) < 48 {
							t.Fatalf("%s, %s, step %d: floor shows behind %v", th.ID, journey.name, g.Round.Step, part.Position())
						}
					}
				}
			}
		}
	}
}

func edgeOf(p photo, cell components.Position, side components.Direction) image.Point {
	r, at := p.Geometry.Rect(cell), p.Centre(cell)
	return [4]image.Point{{at.X, r.Min.Y}, {r.Max.X - 1, at.Y}, {at.X, r.Max.Y - 1}, {r.Min.X, at.Y}}[side]
}

func TestAPartThatCanBeCrossedIsFainter(t *testing.T) {
	for _, th := range theme.All() {
		g := systemstest.New(t, "........\n>>>>>>>A\n........\n........")
		solid := still(t, th, g.World)
		g.SetTraits(g.Snakes[0].Body.Segment(1), components.IsSegment)
		faint := still(t, th, g.World)
		if changed(solid, faint, solid.cell(5, 1)) < 0.25 || changed(solid, faint, solid.cell(3, 1)) > 0 {
			t.Errorf("%s: the open cell, and it alone, should look different", th.ID)
		}
	}
}

func TestAHeadDiffersFromABody(t *testing.T) {
	for _, th := range theme.All() {
		short := still(t, th, systemstest.New(t, "........\n>>>>>A..\n........\n........").World)
		long := still(t, th, systemstest.New(t, "........\n>>>>>>>A\n........\n........").World)
		if got := changed(short, long, short.cell(5, 1)); got < 0.2 {
			t.Errorf("%s: they differ by %.2f cells", th.ID, got)
		}
	}
}

func TestAGhostShowsThrough(t *testing.T) {
	const board = "......\n>>>>A.\n......\n......"
	th, ghost := theme.Default(), systemstest.New(t, board).World
	empty := components.NewWorld(ghost.Board.Size, systemstest.Interval, 0)
	p := shoot(t, NewView(th, true), Frame{World: empty, Ghost: ghost, Progress: 1})
	pixel := edgeOf(p, components.Position{X: 2, Y: 1}, components.Right)
	if c := p.RGBAAt(pixel.X, pixel.Y); apart(c, th.Board.Floor) < 30 || apart(c, th.Player(0).Main) < 30 {
		t.Errorf("the ghost is %v, not between the floor and the snake", c)
	}
}

func TestTinyCellsShowEveryPart(t *testing.T) {
	th, w := theme.Default(), coiled(components.Size{Width: 256, Height: 256}, 16, 150, 7)
	p := photograph(t, NewView(th, true), 600, 600, Frame{World: w, Progress: 1})
	for _, snake := range w.Snakes {
		for part := range snake.Parts() {
			if at := part.Position(); p.at(at.X, at.Y) == th.Board.Floor {
				t.Fatalf("nothing shows at %v", at)
			}
		}
	}
	if p.at(40, 40) != th.Board.Floor {
		t.Error("something shows on an empty cell")
	}
}
