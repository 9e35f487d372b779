package scenes_test

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	documents "snake/internal/editor"
	"snake/internal/level"
	"snake/internal/match"
	"snake/scenes"
	"snake/scenes/editor"
	"snake/scenes/shell"
)

// rooms is a square level of rooms with doorways. An eighth of its cells are walls.
func rooms(side int) *level.Level {
	const pitch = 12
	grid := level.NewGrid(components.Size{Width: side, Height: side})
	for at := range grid.Tiles() {
		x, y := at.X%pitch, at.Y%pitch
		if inDoorway := (x+y)/3 == 2; grid.OnEdge(at) || x*y == 0 && !inDoorway {
			grid.Set(at, level.Wall)
		}
	}
	grid.Set(components.Position{X: 3, Y: pitch + 7}, level.Start(components.Right))
	return &level.Level{Grid: grid}
}

// BenchmarkEditorFrames times the frames of one action after another, with the whole level in view.
func BenchmarkEditorFrames(b *testing.B) {
	mouse := func(i int, left controls.MouseButton) controls.Input {
		return controls.Input{Mouse: controls.Mouse{At: image.Pt(600+i*37%350, 150+i*23%400), Moved: true, Left: left}}
	}
	press, hold, release := controls.MouseButton{Pressed: true, Held: true}, controls.MouseButton{Held: true}, controls.MouseButton{Released: true}
	control := func(key ebiten.Key) controls.Input { return controls.Input{Pressed: []ebiten.Key{key}, Control: true} }
	usual, err := level.BuiltIn()[20].Read() // whose walls have many shapes
	mustSucceed(b, err)
	for _, drawn := range []*level.Level{&usual.Level, rooms(128), rooms(match.MaxSide)} {
		for _, action := range []struct {
			name  string
			input func(frame int) controls.Input
		}{
			{"pointing", func(i int) controls.Input { return mouse(i, controls.MouseButton{}) }},
			{"stroke", func(i int) controls.Input { return mouse(i, []controls.MouseButton{press, hold}[min(i, 1)]) }},
			{"ends", func(i int) controls.Input { return mouse(i/2, []controls.MouseButton{press, release}[i%2]) }},
			{"starts", func(i int) controls.Input {
				in := mouse(i/2, []controls.MouseButton{press, release}[i%2])
				if i == 0 {
					in.Pressed = []ebiten.Key{ebiten.KeyDigit6}
				}
				return in
			}},
			{"undo", func(i int) controls.Input { return control([]ebiten.Key{ebiten.KeyZ, ebiten.KeyY}[i%2]) }},
			{"zoom", func(i int) controls.Input {
				return controls.Input{Mouse: controls.Mouse{At: image.Pt(700, 300), Wheel: float64(1 - i/12%2*2)}}
			}},
			{"scroll", func(i int) controls.Input {
				if i < 6 {
					return controls.Press(ebiten.KeyEqual)
				}
				in := controls.Press([]ebiten.Key{ebiten.KeyArrowDown, ebiten.KeyArrowUp}[i/60%2])
				in.Shift = true
				return in
			}},
		} {
			b.Run(drawn.String()+"/"+action.name, func(b *testing.B) {
				s := newStopwatch(b, b.TempDir())
				s.settle()
				s.open(func(g *scenes.Game) shell.Scene {
					return editor.OnSession(g.App, g.Rounds, documents.New(g.Store, *drawn))
				})
				opening := slices.Clone(s.frames)
				for _, in := range []controls.Input{mouse(7, press), mouse(8, release), {}, {}} { // so that there is something to undo
					s.time(in)
				}
				s.frames = opening
				for frame := 0; b.Loop(); frame++ {
					s.time(action.input(frame))
				}
				s.report(b)
			})
		}
	}
}
