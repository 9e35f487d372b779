package render

import (
	"image"
	"slices"
	"testing"
	"time"

	"snake/components"
	"snake/internal/theme"
	"snake/systems"
	"snake/systems/systemstest"
)

// addForTest adds a system until the test ends.
func addForTest(t *testing.T, layer Layer, draw func(*Canvas)) {
	before := slices.Clone(registered)
	t.Cleanup(func() { registered = before })
	Add(System{Layer: layer, Draw: draw})
}

func TestEachShapeShowsWhereItIsPutInEveryThemeAndSize(t *testing.T) {
	cell := components.Position{X: 4, Y: 3}
	at := Centre(cell)
	for name, draw := range map[string]func(*Canvas){
		"cell":   func(c *Canvas) { c.Cell(cell, Danger) },
		"rect":   func(c *Canvas) { c.Rect(at.Add(-1, -0.5), 2, 1, Danger) },
		"disc":   func(c *Canvas) { c.Disc(at, 1, PlayerColor(2)) },
		"ring":   func(c *Canvas) { c.Ring(at, 1, Danger) },
		"line":   func(c *Canvas) { c.Line(at.Add(-1, -1), at.Add(1, 1), Danger) },
		"sprite": func(c *Canvas) { c.Sprite(at, Sprite{Name: components.SpriteRaspberry, Size: 2, Turn: 0.1}) },
	} {
		t.Run(name, func(t *testing.T) {
			w, on := components.NewWorld(components.Size{Width: 9, Height: 7}, time.Second, 0), false
			addForTest(t, Items, func(c *Canvas) {
				if on {
					draw(c)
				}
			})
			for _, th := range theme.All() {
				for _, width := range []int{200, 60, 28} {
					var photos [2]photo
					for i := range photos {
						on = i == 1
						photos[i] = photograph(t, NewView(th, true), width, width, Frame{World: w})
					}
					near := photos[0].cell(3, 2).Union(photos[0].cell(5, 4)).Inset(-1)
					inside, all := changed(photos[0], photos[1], near), changed(photos[0], photos[1], photos[0].Bounds())
					if inside < 0.15 || all != inside {
						t.Errorf("%s, %d wide: %.2f cells changed, %.2f of them near its place", th.ID, width, all, inside)
					}
				}
			}
		})
	}
}

func TestLayersGoBackToFrontAndStopAtTheBoardsEdge(t *testing.T) {
	w, th := systemstest.New(t, "....\n>>A#\n....\n....").World, theme.Default()
	plain, magic := still(t, th, w), func() theme.Tones { tones, _ := th.Role("magic"); return tones }().Main
	for layer, want := range map[Layer][2]bool{Ground: {false, false}, Items: {true, false}, Snakes: {true, true}} {
		t.Run("", func(t *testing.T) {
			addForTest(t, layer, func(c *Canvas) { c.Rect(Point{-5, -5}, 20, 20, Magic) })
			p := still(t, th, w)
			if got := [2]bool{p.at(3, 1) == magic, p.at(1, 1) == magic}; got != want || p.at(0, 0) != magic {
				t.Errorf("layer %d covers the block and the snake: %v, want %v", layer, got, want)
			}
			if changed(plain, p, image.Rect(0, 0, p.Bounds().Dx(), p.Board.Min.Y)) > 0 {
				t.Error("it covers the border")
			}
		})
	}
}

func TestAHeadSlidesAndIsInTwoPlacesAtAJoinedEdge(t *testing.T) {
	g := systemstest.New(t, "......\n>>>>A.\n......\n......", systems.Core()...)
	g.Board.JoinEdges()
	var got []Point
	addForTest(t, Ground, func(c *Canvas) { got = slices.Clone(c.Places(g.Snakes[0].Head)) })
	for _, want := range [][]Point{{{5.25, 1.5}}, {{0.25, 1.5}, {6.25, 1.5}}} {
		g.Step()
		if shoot(t, NewView(theme.Default(), true), Frame{World: g.World, Progress: 0.75}); !slices.Equal(got, want) {
			t.Errorf("step %d: the head is at %v, want %v", g.Round.Step, got, want)
		}
	}
}

func TestACustomEventIsRecentForASecondAndHasNoEffectOfItsOwn(t *testing.T) {
	kind, g := components.NewEventKind(), systemstest.New(t, "....\n>A..\n....\n....")
	var ages []float64
	addForTest(t, Effects, func(c *Canvas) {
		for _, age := range c.Recent(kind) {
			ages = append(ages, age)
		}
	})
	g.Step()
	g.Emit(components.Event{Kind: kind, Snake: g.Snakes[0], Value: 5})
	view := NewView(theme.Default(), false)
	view.Observe(g.World)
	for _, now := range []time.Duration{0, time.Second / 4, time.Second} {
		frame := Frame{World: g.World, Progress: 1, Time: now}
		if p := shoot(t, view, frame); changed(p, shoot(t, NewView(theme.Default(), false), frame), p.Board) > 0 {
			t.Errorf("it shows at %v", now)
		}
	}
	if !slices.Equal(ages, []float64{0, 0.25}) || view.Busy() {
		t.Errorf("its ages were %v", ages)
	}
}

func TestEachViewHasItsOwnStateUntilItIsReset(t *testing.T) {
	type frames int
	var got []frames
	addForTest(t, Ground, func(c *Canvas) {
		*State[frames](c)++
		got = append(got, *State[frames](c))
	})
	frame, a, b := Frame{World: systemstest.New(t, ">A..").World}, NewView(theme.Default(), true), NewView(theme.Default(), true)
	for _, view := range []*View{a, a, b} {
		shoot(t, view, frame)
	}
	a.Reset()
	if shoot(t, a, frame); !slices.Equal(got, []frames{1, 2, 1, 1}) {
		t.Errorf("counted %v", got)
	}
}
