// Package editor is the level editor without its screen: a document, the
// strokes that draw on it, its history, and the files that keep it.
package editor

import (
	"fmt"

	"snake/components"
	"snake/internal/level"
	"snake/internal/match"
)

// historyCells bounds the memory of the steps that can be undone.
const historyCells = 32 << 20

// Document is a level being edited.
type Document struct {
	level       level.Level
	undo, redo  []level.Level
	stroke      *stroke
	beforeGroup *level.Level // the level at BeginGroup, until EndGroup

	revision  int
	issues    []level.Issue
	inspected int // the revision that issues are of
}

// Blank is a walled field with one start.
func Blank() level.Level {
	grid := level.NewGrid(components.Size{Width: 32, Height: 24})
	for at := range grid.Tiles() {
		if grid.OnEdge(at) {
			grid.Set(at, level.Wall)
		}
	}
	grid.Set(components.Position{X: 5, Y: 5}, level.Start(components.Right))
	return level.Level{Grid: grid}
}

// newDocument starts from a level, which it never changes.
func newDocument(from level.Level) *Document { return &Document{level: from, revision: 1} }

// Level is the level as it stands, a stroke in progress included. Do not change its tiles.
func (d *Document) Level() *level.Level { return new(d.level) }

// Displayed is the level to draw and to inspect. It is Level, but while StrokeDeferred it lacks the stroke in progress.
func (d *Document) Displayed() *level.Level {
	if d.StrokeDeferred() {
		return new(d.stroke.before)
	}
	return d.Level()
}

// Revision goes up whenever Displayed may have changed.
func (d *Document) Revision() int { return d.revision }

// Issues is what is wrong with the displayed level.
func (d *Document) Issues() []level.Issue {
	if d.inspected != d.revision {
		d.issues, d.inspected = d.Displayed().Inspect(), d.revision
	}
	return d.issues
}

// BeginGroup makes one step of all changes until EndGroup. Meanwhile each Resize
// starts from the board as it is now, so a board that shrinks and grows again loses nothing.
func (d *Document) BeginGroup() {
	d.End()
	d.beforeGroup = d.Level()
}

// EndGroup makes the step that BeginGroup began.
func (d *Document) EndGroup() {
	if before, after := d.beforeGroup, d.level; before != nil {
		d.level, d.beforeGroup = *before, nil
		d.revision++
		d.commit(after)
	}
}

// uncut is the level on the board that it had before the resizes of an open group.
func (d *Document) uncut() level.Level {
	if d.beforeGroup == nil {
		return d.level
	}
	return level.Level{Header: d.level.Header, Grid: d.beforeGroup.Grid}
}

// SetHeader changes the header as one step, unless it contradicts itself.
func (d *Document) SetHeader(header level.Header) error {
	if err := header.Check(); err != nil {
		return err
	}
	d.Cancel()
	d.commit(level.Level{Header: header, Grid: d.level.Grid})
	return nil
}

// Resize makes the board as near to a size as the limits allow. Rows and columns
// come and go just inside the last ones, so a surrounding wall stays whole.
func (d *Document) Resize(size components.Size) {
	d.Cancel()
	fit := func(side int) int { return min(max(side, match.MinSide), match.MaxSide) }
	old, grid := d.uncut().Grid, level.NewGrid(components.Size{Width: fit(size.Width), Height: fit(size.Height)})
	for at := range grid.Tiles() {
		x, newColumn := origin(at.X, grid.Width, old.Width)
		y, newRow := origin(at.Y, grid.Height, old.Height)
		tile := old.At(components.Position{X: x, Y: y})
		if !newColumn && !newRow || tile == level.Wall && grid.OnEdge(at) {
			grid.Set(at, tile)
		}
	}
	d.commit(level.Level{Header: d.level.Header, Grid: grid})
}

// origin maps a row or column of a resized board to the old board. A new one maps to the last inner one.
func origin(at, side, oldSide int) (from int, isNew bool) {
	if at == side-1 {
		return oldSide - 1, false
	}
	return min(at, oldSide-2), at > oldSide-2
}

// Undo takes back the stroke in progress, or else the last step.
func (d *Document) Undo() {
	if d.Drawing() {
		d.Cancel()
		return
	}
	d.moveInHistory(&d.undo, &d.redo)
}

// Redo makes the step that Undo last took back.
func (d *Document) Redo() {
	d.Cancel()
	d.moveInHistory(&d.redo, &d.undo)
}

func (d *Document) moveInHistory(from, to *[]level.Level) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, d.level)
		d.show((*from)[last])
		*from = (*from)[:last]
	}
}

func (d *Document) show(next level.Level) {
	d.level = next
	d.revision++
}

// SamePuzzle reports whether two levels differ in nothing that could change the fewest moves.
func SamePuzzle(a, b *level.Level) bool {
	rules := func(l *level.Level) string { return fmt.Sprint(l.Goal, l.Puzzle, l.Twists, l.Speed, l.Rivals) }
	return a.Equal(b.Grid) && rules(a) == rules(b)
}

// commit applies a change as one step of undo, unless it changes nothing.
func (d *Document) commit(next level.Level) {
	if next.Equal(d.level.Grid) && next.Text() == d.level.Text() {
		return
	}
	if next.ParMoves == d.level.ParMoves && !SamePuzzle(&next, &d.level) {
		next.ParMoves = 0 // it is no longer known
	}
	if d.beforeGroup != nil {
		d.show(next)
		return
	}
	d.undo, d.redo = append(d.undo, d.level), nil
	if len(d.undo)*next.Cells() > historyCells {
		d.undo[0] = level.Level{}
		d.undo = d.undo[1:]
	}
	d.show(next)
}
