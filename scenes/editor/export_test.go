package editor

import (
	"snake/components"
	"snake/systems/render"
)

const (
	ShiftCells = shiftCells
	ZoomStep   = zoomStep
)

func (e *Editor) Geometry() render.Geometry   { return e.canvas.geometry }
func (e *Editor) Zoom() float64               { return e.canvas.zoom }
func (e *Editor) Cursor() components.Position { return e.pen.at }

// Sketch is the first and the last cell of each run that the stroke in progress changes.
func (e *Editor) Sketch() (ends [][2]components.Position) {
	for _, r := range runsOf(e.Level().Changes(e.Displayed().Grid), maxSketch) {
		ends = append(ends, [2]components.Position{r.from, r.to})
	}
	return ends
}
