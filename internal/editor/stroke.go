package editor

import (
	"slices"

	"snake/components"
	"snake/internal/level"
	"snake/systems/tiles"
)

// Tool is what a stroke draws.
type Tool uint8

// The tools.
const (
	Pencil    Tool = iota // walls along the path
	Line                  // a straight wall
	Rectangle             // a rectangle's outline
	Fill                  // walls over a whole area
	Eraser                // floor along the path
	Start                 // a start, facing the way of the drag; on a start, turns it
	Warp                  // each end of a two-way warp in turn
	OneWay                // a warp's mouth, then its exit
	Thing                 // the brush's Kind along the path; one with a heading is drawn as a start is
)

// Brush is how a stroke draws.
type Brush struct {
	Tool   Tool
	Kind   tiles.Tile // for the tool Thing
	Mirror Mirror
	Erase  bool // the tool's shape clears cells
}

// stroke is a drag in progress. Each move draws it anew on a copy of the level before it, so a line can be aimed.
type stroke struct {
	Brush
	before   level.Level
	from, to components.Position
	path     []components.Position
	lone     *level.Issue // the warp that was waiting for a partner, if any
}

// Drawing reports whether a stroke is in progress.
func (d *Document) Drawing() bool { return d.stroke != nil }

// liveCells is the largest board that can be drawn and inspected again within a frame.
const liveCells = 128 * 128

// StrokeDeferred reports whether a stroke is in progress on a board too large to
// inspect every frame. The stroke is then shown as an overlay until it ends.
func (d *Document) StrokeDeferred() bool { return d.Drawing() && d.level.Cells() > liveCells }

// Begin starts a stroke on a cell of the board.
func (d *Document) Begin(brush Brush, at components.Position) {
	d.End()
	s := &stroke{Brush: brush, before: d.level, from: at, to: at, path: []components.Position{at}}
	if brush.Tool == Warp || brush.Tool == OneWay {
		s.lone = loneWarp(d.Issues())
	}
	d.stroke = s
	d.redraw()
}

// Drag moves the stroke in progress to a cell, or to the nearest one on the board.
func (d *Document) Drag(to components.Position) {
	if s, to := d.stroke, Clamp(to, d.level.Size); s != nil && s.to != to {
		s.path, s.to = append(s.path, line(s.to, to)...), to
		d.redraw()
	}
}

// End finishes the stroke in progress, as one step of undo.
func (d *Document) End() {
	if d.Drawing() {
		drawn := d.level
		d.Cancel()
		if exit := level.Thing(tiles.Exit, 0); drawn.Has(exit) && !d.level.Has(exit) {
			drawn.Goal.ReachExit = true // or it would do nothing
		}
		d.commit(drawn)
	}
}

// Cancel drops the stroke in progress.
func (d *Document) Cancel() {
	if d.Drawing() {
		d.show(d.stroke.before)
		d.stroke = nil
	}
}

func (d *Document) redraw() {
	grid := d.stroke.before.Clone()
	d.stroke.draw(grid)
	if d.level.Grid = grid; !d.StrokeDeferred() {
		d.revision++
	}
}

func (s *stroke) draw(grid level.Grid) {
	switch {
	case s.Erase || s.Tool == Eraser:
		s.Mirror.paint(grid, s.shape(grid), level.Floor)
	case s.Tool == Start:
		s.Mirror.paint(grid, []components.Position{s.from}, level.Start(s.heading(grid)))
	case s.Tool == Thing && s.Kind.HasHeading():
		s.Mirror.paint(grid, []components.Position{s.from}, level.Thing(s.Kind, s.heading(grid)))
	case s.Tool == Thing:
		s.Mirror.paint(grid, s.path, level.Thing(s.Kind, 0))
	case s.Tool == Warp || s.Tool == OneWay:
		s.drawWarp(grid)
	default:
		s.Mirror.paint(grid, s.shape(grid), level.Wall)
	}
}

func (s *stroke) shape(grid level.Grid) []components.Position {
	switch s.Tool {
	case Line:
		return line(s.from, s.to)
	case Rectangle:
		return outline(s.from, s.to)
	case Fill:
		return grid.Patch(s.to)
	}
	return s.path
}

// heading is that of the drag. A click turns a start or a thing, and points a new one down its longest run.
func (s *stroke) heading(grid level.Grid) components.Direction {
	if s.to != s.from {
		return s.from.Towards(s.to)
	}
	if heading, ok := grid.At(s.from).Facing(); ok {
		return heading.Clockwise()
	}
	run := func(heading components.Direction) (cells int) {
		for at := s.from.Step(heading); grid.Contains(at) && grid.At(at) != level.Wall; at = at.Step(heading) {
			cells++
		}
		return cells
	}
	return slices.MaxFunc(components.Directions[:], func(a, b components.Direction) int { return run(a) - run(b) })
}
