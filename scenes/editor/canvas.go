package editor

import (
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/level"
	"snake/internal/theme"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/render"
)

// canvas shows a document as the game would, with its problems marked.
type canvas struct {
	window   image.Rectangle // on the screen
	geometry render.Geometry
	zoom     float64
	scroll   image.Point
	cursor   components.Position // as last kept in view

	revision int
	still    still
	marks    []run[level.IssueKind]
}

const (
	zoomStep    = 1.25
	largestCell = 64 // units
)

// layOut lays the board out in an area, answers zooming, and keeps the cursor in view.
func (c *canvas) layOut(f *ui.Frame, area ui.Rect, size components.Size, cursor components.Position) {
	c.window = f.Pixels(area)
	turns, about := f.In.Mouse.Wheel, f.In.Mouse.At
	if f.In.KeyRepeated(ebiten.KeyEqual, ebiten.KeyNumpadAdd) || f.In.PadPressed(controls.PadRightTrigger) {
		turns, about = 1, c.geometry.Centre(cursor)
	} else if f.In.KeyRepeated(ebiten.KeyMinus, ebiten.KeyNumpadSubtract) || f.In.PadPressed(controls.PadLeftTrigger) {
		turns, about = -1, c.geometry.Centre(cursor)
	}
	by, shift := math.Pow(zoomStep, turns), image.Point{}
	if fingers := f.In.Fingers; len(fingers) > 1 && fingers[0].From.In(c.window) {
		by, about, shift = pinch(fingers[0], fingers[1])
	}
	before := max(c.zoom, 1)
	closest := largestCell / min(area.W/float64(size.Width), area.H/float64(size.Height))
	c.zoom = max(1, min(before*by, closest))
	about = about.Sub(c.window.Min)
	c.scroll = scaled(c.scroll.Add(about), c.zoom/before).Sub(about).Sub(shift)
	c.fit(size)

	if cursor != c.cursor {
		margin := c.geometry.Rect(cursor).Inset(-int(c.geometry.Cell))
		c.scroll.X += max(0, margin.Max.X-c.window.Max.X) + min(0, margin.Min.X-c.window.Min.X)
		c.scroll.Y += max(0, margin.Max.Y-c.window.Max.Y) + min(0, margin.Min.Y-c.window.Min.Y)
		c.cursor = cursor
		c.fit(size)
	}
}

// pinch is how much two fingers have spread in this tick, where their middle was, and how far that has moved.
func pinch(a, b controls.Finger) (by float64, about, shift image.Point) {
	span := func(a, b image.Point) float64 { return max(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)), 1) }
	wasA, wasB := a.At.Sub(a.Moved), b.At.Sub(b.Moved)
	about = wasA.Add(wasB).Div(2)
	return span(a.At, b.At) / span(wasA, wasB), about, a.At.Add(b.At).Div(2).Sub(about)
}

// fit scrolls no more empty space into view than there is around the whole board, so that the board cannot be lost.
func (c *canvas) fit(size components.Size) {
	extent := scaled(c.window.Size(), c.zoom)
	least := scaled(render.Fit(c.window, size).Outer.Min.Sub(c.window.Min), c.zoom-1)
	most := extent.Sub(c.window.Size()).Sub(least)
	c.scroll = image.Pt(max(least.X, min(c.scroll.X, most.X)), max(least.Y, min(c.scroll.Y, most.Y)))
	c.geometry = render.Fit(image.Rectangle{Max: extent}.Add(c.window.Min).Sub(c.scroll), size)
}

func scaled(p image.Point, by float64) image.Point {
	return image.Pt(int(math.Round(float64(p.X)*by)), int(math.Round(float64(p.Y)*by)))
}

// cellAt is the cell under a pixel, and whether it is on the board and in view.
func (c *canvas) cellAt(pixel image.Point) (components.Position, bool) {
	cell, onBoard := c.geometry.CellAt(pixel)
	return cell, onBoard && pixel.In(c.window)
}

func (c *canvas) follow(doc *editor.Document) (changed bool) {
	if changed = c.revision != doc.Revision(); changed {
		c.revision, c.marks = doc.Revision(), marksOf(doc)
		c.still.follow(doc.Displayed())
	}
	return changed
}

func (c *canvas) show(f *ui.Frame, app *shell.App, doc *editor.Document) {
	changed := c.follow(doc)
	world, pane := c.still.world, render.Pane{Geometry: c.geometry, Area: c.window}
	f.Picture(f.Units(c.window), changed, func(dst *ebiten.Image) {
		render.NewView(app.Theme, true).DrawPane(dst, pane, render.Frame{World: world, Progress: 1, Time: time.Hour})
	})
	shade := inkOnFloor(f, app.Theme)
	for _, m := range c.marks {
		if area, ok := c.cells(f, m.from, m.to, 0); ok {
			f.Round(area, 0, ui.Fade(shade, 0.35))
			if m.value != level.SealedArea {
				f.Outline(area.Inset(-3), 4, 5, f.Colors.Background)
				f.Outline(area.Inset(-2), 4, 3, f.Colors.Warning)
			}
		}
	}
	if doc.StrokeDeferred() {
		c.showSketch(f, doc, app.Theme)
	}
}

// inkOnFloor is a colour that stands out on the board's floor.
func inkOnFloor(f *ui.Frame, look *theme.Theme) color.RGBA {
	if floor := look.Board.Floor; theme.Contrast(f.Colors.Text, floor) > theme.Contrast(f.Colors.Background, floor) {
		return f.Colors.Text
	}
	return f.Colors.Background
}

// showSketch lays a stroke over the picture in flat colour.
func (c *canvas) showSketch(f *ui.Frame, doc *editor.Document, look *theme.Theme) {
	wall, _ := look.Role("wall") // every theme has it
	for _, r := range runsOf(doc.Level().Changes(doc.Displayed().Grid), maxSketch) {
		ink := f.Colors.Warning
		switch r.value {
		case level.Floor:
			ink = look.Board.Floor
		case level.Wall:
			ink = wall.Main
		}
		if area, ok := c.cells(f, r.from, r.to, 0); ok {
			f.Round(area, 0, ink)
		}
	}
}

// showCursor outlines the cursor's cell, which comes first, and its images in the mirror.
func (c *canvas) showCursor(f *ui.Frame, cells []components.Position) {
	for i, cell := range cells {
		area, ok := c.cells(f, cell, cell, 2)
		switch {
		case !ok:
		case i == 0: // in two tones, so that it shows on any tile
			f.Outline(area.Inset(-1.5), 4, 5, f.Colors.Background)
			f.Outline(area, 3, 2, f.Colors.Text)
		default:
			f.Outline(area, 3, 3, f.Colors.Background)
			f.Outline(area.Inset(1), 2, 1, f.Colors.Text)
		}
	}
}

// cells is the part of a run of cells that is in view, grown by some pixels.
func (c *canvas) cells(f *ui.Frame, from, to components.Position, grow int) (ui.Rect, bool) {
	area := c.geometry.Rect(from).Union(c.geometry.Rect(to)).Inset(-grow).Intersect(c.window)
	return f.Units(area), !area.Empty()
}
