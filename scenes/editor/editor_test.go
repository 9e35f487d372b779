package editor_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/level"
	editorscene "snake/scenes/editor"
	"snake/scenes/levels"
	"snake/scenes/scenetest"
	"snake/systems/twists"
)

func inEditor(t testing.TB) (*scenetest.Harness, *editorscene.Editor) {
	h := scenetest.New(t)
	e := editorscene.New(h.App, h.Rounds)
	h.Show(e)
	return h, e
}

func mouseOn(e *editorscene.Editor, x, y int, left controls.MouseButton) controls.Input {
	return controls.Input{Mouse: controls.Mouse{At: e.Geometry().Centre(components.Position{X: x, Y: y}), Moved: true, Left: left}}
}

func drag(h *scenetest.Harness, e *editorscene.Editor, x1, y1, x2, y2 int) {
	h.Send(mouseOn(e, x1, y1, controls.MouseButton{Pressed: true, Held: true}))
	h.Input(mouseOn(e, x2, y2, controls.MouseButton{Released: true}))
}

func control(h *scenetest.Harness, key ebiten.Key) {
	h.Input(controls.Input{Pressed: []ebiten.Key{key}, Control: true})
}

// walls counts those that have been drawn.
func walls(e *editorscene.Editor) int {
	return len(e.Level().Terrain("").Walls) - len(editor.Blank().Terrain("").Walls)
}

func TestDrawingWithTheMouseShowsProblemsAndCanBeUndone(t *testing.T) {
	h, e := inEditor(t)
	h.Click("Rectangle")
	drag(h, e, 10, 10, 13, 13)
	h.Want("No snake can reach this area (12, 12)", "Unsaved")
	h.Press(ebiten.KeyDigit1)
	drag(h, e, 6, 5, 6, 5)
	h.Want("This start faces a wall (6, 6)", "1 more")
	h.WantFits()
	h.Press(ebiten.KeyT)
	if h.Top() != e {
		t.Error("a level that cannot be played is tried")
	}
	control(h, ebiten.KeyZ)
	control(h, ebiten.KeyZ)
	control(h, ebiten.KeyY)
	if walls(e) != 12 {
		t.Errorf("%d walls, want the rectangle's 12", walls(e))
	}
}

func TestDrawingWithKeysAndWithAGamepad(t *testing.T) {
	h, e := inEditor(t)
	h.Send(controls.Press(ebiten.KeySpace))
	h.Input(controls.Input{Pressed: []ebiten.Key{ebiten.KeyArrowRight}, Held: []ebiten.Key{ebiten.KeySpace}, Shift: true})
	h.Press(ebiten.KeyDelete)
	if walls(e) != editorscene.ShiftCells {
		t.Errorf("%d walls by key, want %d", walls(e), editorscene.ShiftCells)
	}
	h.Pad(controls.PadX, controls.PadX, controls.PadRightShoulder, controls.PadA, controls.PadUp, controls.PadUp, controls.PadA, controls.PadUp)
	if walls(e) != 3 || e.Drawing() {
		t.Errorf("%d walls by gamepad, want a line of 3", walls(e))
	}
}

func TestZoomingKeepsTheCellUnderThePointer(t *testing.T) {
	h, e := inEditor(t)
	wheel, before := mouseOn(e, 20, 15, controls.MouseButton{}), e.Geometry().Cell
	wheel.Mouse.Wheel = 4
	h.Input(wheel, controls.Click(wheel.Mouse.At))
	if e.Geometry().Cell < 2*before || e.Level().At(components.Position{X: 20, Y: 15}) != level.Wall {
		t.Errorf("cells of %v, and the click went to %v", e.Geometry().Cell, e.Cursor())
	}
}

func TestTheTriggersZoom(t *testing.T) {
	h, e := inEditor(t)
	h.Pad(controls.PadRightTrigger, controls.PadRightTrigger, controls.PadLeftTrigger)
	if e.Zoom() != editorscene.ZoomStep {
		t.Errorf("the zoom is %v", e.Zoom())
	}
}

func TestASketchIsTheRunsThatAStrokeChanges(t *testing.T) {
	h, e := inEditor(t)
	e.Resize(components.Size{Width: 200, Height: 200})
	h.Press(ebiten.KeyDigit3, ebiten.KeySpace, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowDown)
	runs := e.Sketch()
	if len(runs) != 4 || runs[0][1].X != runs[0][0].X+2 || runs[1][0] != runs[1][1] {
		t.Errorf("a 3x3 rectangle is sketched as %v", runs)
	}
}

func TestWorkThatCannotBeKeptIsNotOfferedToBe(t *testing.T) {
	h, e := inEditor(t)
	scenetest.WriteFile(t, h.Store.Path("drafts"), "")
	drag(h, e, 10, 10, 13, 10)
	h.Press(ebiten.KeyEscape)
	h.Want("Throw them away")
	if h.Shows("Keep them for later") {
		t.Error("it is offered")
	}
}

func TestATrialComesBackToTheEditorAndLeavesNoTrace(t *testing.T) {
	h, e := inEditor(t)
	h.Press(ebiten.KeyT, ebiten.KeyArrowUp)
	h.UntilResult()
	h.Click("Play again")
	key := h.Playing().Setup().Key()
	h.Playing().World().Players[0].Score.Points = 5
	h.Press(ebiten.KeyArrowRight)
	h.WantFits()
	h.Press(ebiten.KeyEscape)
	h.Store.Flush()
	if _, _, kept := h.Rounds.LastUnfinished(); h.Top() != e || kept || h.Store.Best(key) > 0 {
		t.Errorf("kept %v, best %d, at: %s", kept, h.Store.Best(key), h.Text())
	}
}

func TestClosingTheWindowInMidStrokeLosesNothing(t *testing.T) {
	h, e := inEditor(t)
	h.Send(mouseOn(e, 10, 10, controls.MouseButton{Pressed: true, Held: true}))
	h.Send(mouseOn(e, 14, 10, controls.MouseButton{Held: true}))
	h = h.Relaunch()
	if again := editorscene.New(h.App, h.Rounds); walls(again) != 5 {
		t.Errorf("%d walls came back, want 5", walls(again))
	}
}

func TestLeavingOffersToSaveKeepOrDiscard(t *testing.T) {
	for choice, drafts := range map[string]int{"Keep them for later": 1, "Throw them away": 0} {
		h, e := inEditor(t)
		drag(h, e, 10, 10, 12, 10)
		h.Press(ebiten.KeyEscape)
		h.WantFits()
		if h.Click(choice); h.Top() == e || len(editor.Drafts(h.Store)) != drafts {
			t.Errorf("%s: %d drafts, at: %s", choice, len(editor.Drafts(h.Store)), h.Text())
		}
	}
}

func TestSavingAsksBeforeReplacingAndTheLevelJoinsTheList(t *testing.T) {
	h, e := inEditor(t)
	path := h.Store.Path("levels/maze.level")
	drag(h, e, 10, 10, 12, 10)
	for _, c := range []struct{ theirs, want string }{
		{"notes", "maze.level cannot be read"},
		{strings.Repeat("....\n", 4), "maze.level holds another level"},
	} {
		scenetest.WriteFile(t, path, c.theirs)
		if e.Level().Name == "" {
			control(h, ebiten.KeyS)
			h.Type("Maze")
		} else {
			h.Click("Choose another name")
		}
		h.Press(ebiten.KeyEnter)
		h.Want(c.want)
		if data, _ := os.ReadFile(path); string(data) != c.theirs {
			t.Fatal("replaced without asking")
		}
	}
	h.Click("Replace")
	h.Press(ebiten.KeyEscape)
	h.Show(levels.New(h.App, h.Rounds))
	h.Want("Your levels", "Maze")
	h.Press(ebiten.KeyArrowRight)
	h.WantFits()
	h.Press(ebiten.KeyEnter)
	if setup := h.Playing().Setup(); setup.Mode != "multi" || setup.Level.Name != "Maze" {
		t.Errorf("playing %s", setup.Key())
	}
}

func TestTheDetailsChangeTheSizeAndTheHeader(t *testing.T) {
	h, e := inEditor(t)
	h.Press(ebiten.KeyD, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyEnd, ebiten.KeyEnter)
	if l := e.Level(); l.Width != 33 || l.Height != 23 || l.Goal.Points != 1 || len(l.Twists) != 1 {
		t.Errorf("the level is:\n%s", l.Text())
	}
	h.Press(ebiten.KeyHome)
	for range 20 {
		h.WantFits()
		h.Press(ebiten.KeyArrowDown)
	}
}

// BenchmarkEditorDrag is a tick in which a line that is being aimed moves by a cell.
func BenchmarkEditorDrag(b *testing.B) {
	for _, size := range []components.Size{{Width: 32, Height: 24}, {Width: 92, Height: 66}, {Width: 512, Height: 512}} {
		b.Run(size.String(), func(b *testing.B) {
			h, e := inEditor(b)
			e.Resize(size)
			h.Press(ebiten.KeyDigit2, ebiten.KeySpace)
			for i := 0; b.Loop(); i++ {
				h.Send(controls.Press([]ebiten.Key{ebiten.KeyArrowRight, ebiten.KeyArrowLeft}[i%2]))
			}
		})
	}
}

func TestResizingCutsNothingUntilTheDetailsClose(t *testing.T) {
	h, e := inEditor(t)
	drag(h, e, 28, 3, 28, 21)
	drawn := e.Level().Text()
	narrower, wider := slices.Repeat([]ebiten.Key{ebiten.KeyArrowLeft}, 5), slices.Repeat([]ebiten.Key{ebiten.KeyArrowRight}, 5)
	h.Press(ebiten.KeyD)
	h.Press(slices.Concat(narrower, []ebiten.Key{ebiten.KeyArrowDown}, narrower)...)
	if h.Store.Flush(); editor.Drafts(h.Store)[0].Text != drawn {
		t.Error("a power cut now would lose the edges")
	}
	h.Press(slices.Concat(wider, []ebiten.Key{ebiten.KeyArrowUp}, wider)...)
	if h.Press(ebiten.KeyEscape); e.Level().Text() != drawn {
		t.Fatalf("smaller and larger again left:\n%s", e.Level().Text())
	}

	h.Press(ebiten.KeyD)
	h.Press(narrower...)
	if h.Press(ebiten.KeyEscape); e.Level().Width != 27 {
		t.Fatalf("the board is %s", e.Level().Size)
	}
	if control(h, ebiten.KeyZ); e.Level().Text() != drawn {
		t.Errorf("one undo left:\n%s", e.Level().Text())
	}
}

func TestARuleThatIsChangedAndChangedBackIsAsItWas(t *testing.T) {
	h := scenetest.New(t)
	from := editor.Blank()
	from.Rivals, from.Twists = []string{"easy", "hard"}, []twists.Twist{twists.Bonus.With(9)}
	e := editorscene.OnSession(h.App, h.Rounds, editor.New(h.Store, from))
	h.Show(e)
	h.Press(ebiten.KeyD)
	h.Press(slices.Repeat([]ebiten.Key{ebiten.KeyArrowDown}, 15)...)
	if h.Press(ebiten.KeyArrowLeft, ebiten.KeyArrowLeft); len(e.Level().Rivals) != 0 {
		t.Fatalf("the rivals are %v", e.Level().Rivals)
	}
	h.Press(ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	h.Press(slices.Repeat([]ebiten.Key{ebiten.KeyArrowDown}, 7)...)
	h.Click(twists.Bonus.Name)
	h.Click(twists.Bonus.Name)
	if h.Press(ebiten.KeyEscape); e.Level().Text() != from.Text() {
		t.Errorf("got:\n%s", e.Level().Text())
	}
}

func TestTheClickThatFocusesTheWindowDrawsNothingWhileItIsHeld(t *testing.T) {
	h, e := inEditor(t)
	h.Input(controls.Input{FocusLost: true}, controls.Input{FocusGained: true})
	drag(h, e, 10, 10, 20, 10)
	if walls(e) != 0 {
		t.Errorf("it drew %d walls", walls(e))
	}
}
