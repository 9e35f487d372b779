package render

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/theme"
	"snake/internal/windowtest"
)

// coiled is a world of snakes that each wind to and fro in a plot of their own,
// turning after every so many cells, with a raspberry each.
func coiled(size components.Size, snakes, length, stretch int) *components.World {
	w := components.NewWorld(size, time.Second/8, 1)
	across := 1
	for across*across < snakes {
		across++
	}
	plot := components.Size{Width: size.Width / across, Height: size.Height / across}
	for slot := range snakes {
		corner := components.Position{X: slot % across * plot.Width, Y: slot / across * plot.Height}
		cells := wind(corner, plot.Height-1, length+1, stretch)
		snake := w.SpawnSnake(w.SpawnPlayer(components.Control{}, components.Color(slot)), cells[:length], 0)
		snake.Body.Moved, snake.Body.Vacated = true, cells[length]
		w.SpawnRaspberry(components.Position{X: corner.X, Y: corner.Y + plot.Height - 1})
	}
	return w
}

// wind fills bands of the given width, down one and up the next, and lists the cells head first.
func wind(corner components.Position, rows, length, width int) []components.Pose {
	rows -= 1 - rows%2 // an odd number of rows ends on the far side of the band
	cells := []components.Pose{{At: corner, Heading: components.Right}}
	for i := 1; i < length; i++ {
		heading, row, band := components.Right, i/width%rows, i/width/rows
		switch {
		case i%width != 0 && row%2 == 1:
			heading = components.Left
		case i%width == 0 && row > 0:
			heading = [2]components.Direction{components.Down, components.Up}[band%2]
		}
		cells = append(cells, components.Pose{At: cells[i-1].At.Step(heading), Heading: heading})
	}
	slices.Reverse(cells)
	return cells
}

// walled is a square board with a wall on every fourth row and column.
func walled(side int) *components.World {
	w := components.NewWorld(components.Size{Width: side, Height: side}, time.Second/8, 1)
	for i := range w.Board.Cells() {
		if at := w.Board.Position(i); at.X%4 == 0 || at.Y%4 == 0 {
			w.SpawnItem(at, components.SpriteWall, components.IsSolid)
		}
	}
	return w
}

// BenchmarkFrame reports the median time of Draw: the Go side of a frame, without the
// graphics driver's. Its allocations include those of the window's own frame.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct {
		name          string
		world         *components.World
		width, height int
	}{
		{"3", coiled(components.Size{Width: 32, Height: 24}, 1, 3, 32), 1366, 768},
		{"700", coiled(components.Size{Width: 32, Height: 24}, 1, 700, 32), 1366, 768},
		{"700-all-corners", coiled(components.Size{Width: 32, Height: 24}, 1, 700, 2), 1366, 768},
		{"10000", coiled(components.Size{Width: 128, Height: 96}, 1, 10000, 16), 1366, 768},
		{"10000-all-corners", coiled(components.Size{Width: 128, Height: 96}, 1, 10000, 2), 1366, 768},
		{"10000-1440p", coiled(components.Size{Width: 128, Height: 96}, 1, 10000, 16), 2560, 1440},
		{"256x40-on-160", coiled(components.Size{Width: 160, Height: 160}, 256, 40, 5), 2560, 1440},
		{"256x200-on-512", coiled(components.Size{Width: 512, Height: 512}, 256, 200, 8), 1366, 768},
		{"walls-on-96", walled(96), 1366, 768},
		{"walls-on-512", walled(512), 1366, 768},
	} {
		b.Run(c.name, func(b *testing.B) {
			view, screen := NewView(theme.Default(), false), ebiten.NewImage(c.width, c.height)
			defer screen.Deallocate()
			var spent []time.Duration
			for b.Loop() {
				windowtest.Frame(b, func() {
					start := time.Now()
					view.Draw(screen, screen.Bounds(), Frame{World: c.world, Progress: 0.4, Time: time.Second})
					spent = append(spent, time.Since(start))
				})
			}
			slices.Sort(spent)
			b.ReportMetric(float64(spent[len(spent)/2]), "ns/op")
		})
	}
}

// BenchmarkCamera is BenchmarkFrame for a view that follows a snake, with its map. A step passes in every
// frame, so that the map is always being painted. The small boards show the same as the large ones.
func BenchmarkCamera(b *testing.B) {
	visited := func(w *components.World) *components.World {
		at := components.Position{X: 49, Y: 49}
		w.SpawnSnake(w.SpawnPlayer(components.Control{}, 0), wind(at, 3, 3, 3), 0)
		return w
	}
	for _, c := range []struct {
		name  string
		world *components.World
		panes int
	}{
		{"16x200-on-128", coiled(components.Size{Width: 128, Height: 128}, 16, 200, 8), 1},
		{"256x200-on-512", coiled(components.Size{Width: 512, Height: 512}, 256, 200, 8), 1},
		{"256x200-on-512-split", coiled(components.Size{Width: 512, Height: 512}, 256, 200, 8), 4},
		{"walls-on-128", visited(walled(128)), 1},
		{"walls-on-512", visited(walled(512)), 1},
	} {
		b.Run(c.name, func(b *testing.B) {
			view, screen := NewView(theme.Default(), false), ebiten.NewImage(1366, 768)
			defer screen.Deallocate()
			areas, cell := []image.Rectangle{image.Rect(0, 0, 1120, 616)}, 22.0
			if c.panes == 4 {
				areas, cell = nil, 17
				for i := range c.panes {
					areas = append(areas, image.Rect(0, 0, 555, 303).Add(image.Pt(i%2*565, i/2*313)))
				}
			}
			var spent []time.Duration
			for b.Loop() {
				windowtest.Frame(b, func() {
					c.world.Round.Step++
					start, frame := time.Now(), Frame{World: c.world, Progress: 0.4, Time: time.Second}
					panes := view.Follow(c.world.Players[:c.panes], areas, cell, frame)
					for _, pane := range panes {
						view.DrawPane(screen, pane, frame)
					}
					view.DrawMap(screen, image.Rect(1130, 0, 1330, 200), panes, frame)
					spent = append(spent, time.Since(start))
				})
			}
			slices.Sort(spent)
			b.ReportMetric(float64(spent[len(spent)/2]), "ns/op")
		})
	}
}
