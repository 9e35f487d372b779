package editor_test

import (
	"image"
	"slices"
	"testing"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/level"
	editorscene "snake/scenes/editor"
	"snake/scenes/scenetest"
	"snake/systems/tiles"
	"snake/systems/twists"
)

func onPhone(t testing.TB) (*scenetest.Harness, *editorscene.Editor) {
	h, e := inEditor(t)
	h.UsePhone()
	return h, e
}

func cell(e *editorscene.Editor, x, y int) image.Point {
	return e.Geometry().Centre(components.Position{X: x, Y: y})
}

// tapBrush taps a picture of the palette, which has seven to a line and ends above Undo.
func tapBrush(h *scenetest.Harness, number int) {
	const columns, width, height = 7, 52, 48
	lines := (int(editor.Thing) + len(tiles.All()) + columns - 1) / columns
	h.TapAt(image.Pt(38+number%columns*width, h.Find("Undo").Y-(lines-number/columns)*height))
}

// twoFingers puts down one finger and then another, moves both, and lifts them one at a time.
func twoFingers(h *scenetest.Harness, from, to [2]image.Point) {
	for _, step := range []struct {
		phase controls.Phase
		at    [2]image.Point
	}{{controls.TouchBegan, from}, {controls.TouchMoved, to}, {controls.TouchEnded, to}} {
		for finger, at := range step.at {
			h.Finger(controls.Touch{Finger: finger, Phase: step.phase, At: at})
			h.Send(controls.Input{})
		}
	}
}

func TestALevelIsDrawnTriedAndDownloadedByTouch(t *testing.T) {
	h, e := inEditor(t)
	keyboard, transfer := h.UsePhone(), h.UseTransfer()
	h.Stroke(cell(e, 10, 10), cell(e, 12, 10), cell(e, 14, 10))
	h.TapAt(cell(e, 20, 20))
	if h.Tap("Undo"); walls(e) != 5 {
		t.Errorf("%d walls, want the stroke's 5", walls(e))
	}
	h.Tap("Redo")
	h.Tap("No mirror")
	tapBrush(h, int(editor.Line))
	if h.Stroke(cell(e, 3, 15), cell(e, 9, 9), cell(e, 3, 17)); walls(e) != 12 {
		t.Errorf("%d walls, want a line of 3 more on each side", walls(e))
	}
	tapBrush(h, int(editor.Fill))
	tapBrush(h, int(editor.Fill))
	h.Want("It erases")
	if h.TapAt(cell(e, 12, 10)); walls(e) != 7 {
		t.Errorf("%d walls, want the first stroke gone", walls(e))
	}
	h.Tap("Try it")
	h.Playing()
	h.Pop()
	h.Input(controls.Input{})

	h.Tap("Size and rules")
	h.ScrollTo("Save and download", image.Pt(60, 800))
	h.Tap("Save and download")
	keyboard.Text = "Thumbs"
	h.Tap("OK")
	if saved, _ := level.Saved(h.Store); len(saved) != 1 || !slices.Equal(transfer.Downloaded, []string{saved[0].Path}) {
		t.Errorf("saved %v, downloaded %v", saved, transfer.Downloaded)
	}
}

func TestEveryBrushIsExplainedWhenItIsTappedEvenOnAFlawedLevel(t *testing.T) {
	h, e := onPhone(t)
	h.TapAt(cell(e, 6, 5))
	h.Want("This start faces a wall")
	names := []string{"Wall", "Line", "Rectangle", "Fill", "Eraser", "Snake", "Warp", "One-way warp"}
	for _, kind := range tiles.All() {
		names = append(names, kind.Name)
	}
	for number, name := range names {
		tapBrush(h, number)
		h.Want(name + ":")
		h.WantFits()
	}
}

func TestTwoFingersZoomAndPanAndLeaveNoMark(t *testing.T) {
	h, e := onPhone(t)
	middle, before, near, far := cell(e, 16, 12), e.Geometry().Cell, image.Pt(30, 0), image.Pt(90, 0)
	twoFingers(h, [2]image.Point{middle.Sub(near), middle.Add(near)}, [2]image.Point{middle.Sub(far), middle.Add(far)})
	if under, _ := e.Geometry().CellAt(middle); e.Geometry().Cell < 2.8*before || under != (components.Position{X: 16, Y: 12}) {
		t.Errorf("cells went from %v to %v, and %v is between the fingers", before, e.Geometry().Cell, under)
	}
	way := image.Pt(0, 200)
	for range 10 {
		twoFingers(h, [2]image.Point{middle.Sub(far), middle.Add(far)}, [2]image.Point{middle.Sub(far).Add(way), middle.Add(far).Add(way)})
	}
	if top := cell(e, 16, 0); top.Y < 0 || top.Y > middle.Y {
		t.Errorf("after a long pan the top row is at %v", top)
	}
	h.Finger(controls.Touch{Finger: 2, Phase: controls.TouchBegan, At: middle})
	h.Finger(controls.Touch{Finger: 2, Phase: controls.TouchMoved, At: middle.Add(far)}) // a pinch whose second finger is late
	twoFingers(h, [2]image.Point{middle, middle}, [2]image.Point{middle, middle})
	h.Finger(controls.Touch{Finger: 2, Phase: controls.TouchEnded, At: middle.Sub(far)})
	if walls(e) != 0 || e.Unsaved() {
		t.Errorf("%d walls were drawn", walls(e))
	}
}

func TestAZoomedBoardStaysStillUnderAFingerAtItsEdge(t *testing.T) {
	h, e := onPhone(t)
	middle := cell(e, 16, 12)
	twoFingers(h, [2]image.Point{middle, middle.Add(image.Pt(30, 0))}, [2]image.Point{middle, middle.Add(image.Pt(120, 0))})
	before, edge := e.Geometry(), image.Pt(h.Size.X-16, middle.Y)
	if h.Stroke(middle, edge, edge, edge, edge); e.Geometry() != before || walls(e) == 0 {
		t.Errorf("the board went from %v to %v, with %d walls", before.Board, e.Geometry().Board, walls(e))
	}
}

func TestAPuzzleIsSolvedByTouch(t *testing.T) {
	h, _ := onPuzzle(t, "####### #~>..X# #.....# #######")
	h.UsePhone()
	tapBrush(h, int(editor.Eraser))
	h.Tap("Solve")
	h.UntilShown("The fewest moves are 3")
}

func TestEveryRowOfTheDetailsFitsWithItsHelp(t *testing.T) {
	h, _ := onPuzzle(t, "####### #~>..X# #.....# #######")
	h.UseTransfer()
	h.UsePhone()
	h.Tap("Size and rules")
	for range 25 + len(twists.All()) {
		h.WantFits()
		h.Pad(controls.PadDown)
	}
}
