package scenes

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/level"
	"snake/internal/store"
	"snake/systems/twists"
)

func inEditor(t testing.TB) (*harness, *levelEditor) {
	h := newHarness(t)
	e := newEditor(h.App)
	h.show(e)
	return h, e
}

func mouseOn(e *levelEditor, x, y int, left controls.MouseButton) controls.Input {
	return controls.Input{Mouse: controls.Mouse{At: e.canvas.geometry.Centre(components.Position{X: x, Y: y}), Moved: true, Left: left}}
}

func (h *harness) drag(e *levelEditor, x1, y1, x2, y2 int) {
	h.send(mouseOn(e, x1, y1, controls.MouseButton{Pressed: true, Held: true}))
	h.input(mouseOn(e, x2, y2, controls.MouseButton{Released: true}))
}

func (h *harness) control(key ebiten.Key) {
	h.input(controls.Input{Pressed: []ebiten.Key{key}, Control: true})
}

// walls counts those that have been drawn.
func walls(e *levelEditor) int {
	return len(e.Level().Terrain("").Walls) - len(editor.Blank().Terrain("").Walls)
}

func TestDrawingWithTheMouseShowsProblemsAndCanBeUndone(t *testing.T) {
	h, e := inEditor(t)
	h.click("Rectangle")
	h.drag(e, 10, 10, 13, 13)
	h.want("No snake can reach this area (12, 12)", "Unsaved")
	h.press(ebiten.KeyDigit1)
	h.drag(e, 6, 5, 6, 5)
	h.want("This start faces a wall (6, 6)", "1 more")
	h.wantFits()
	h.press(ebiten.KeyT)
	if h.top() != e {
		t.Error("a level that cannot be played is tried")
	}
	h.control(ebiten.KeyZ)
	h.control(ebiten.KeyZ)
	h.control(ebiten.KeyY)
	if walls(e) != 12 {
		t.Errorf("%d walls, want the rectangle's 12", walls(e))
	}
}

func TestDrawingWithKeysAndWithAGamepad(t *testing.T) {
	h, e := inEditor(t)
	h.send(controls.Press(ebiten.KeySpace))
	h.input(controls.Input{Pressed: []ebiten.Key{keyRight}, Held: []ebiten.Key{ebiten.KeySpace}, Shift: true})
	h.press(ebiten.KeyDelete)
	if walls(e) != stride {
		t.Errorf("%d walls by key, want %d", walls(e), stride)
	}
	h.pad(controls.PadX, controls.PadX, controls.PadRightShoulder, controls.PadA, controls.PadUp, controls.PadUp, controls.PadA, controls.PadUp)
	if walls(e) != 3 || e.Drawing() {
		t.Errorf("%d walls by gamepad, want a line of 3", walls(e))
	}
}

func TestZoomingKeepsTheCellUnderThePointer(t *testing.T) {
	h, e := inEditor(t)
	wheel, before := mouseOn(e, 20, 15, controls.MouseButton{}), e.canvas.geometry.Cell
	wheel.Mouse.Wheel = 4
	h.input(wheel, controls.Click(wheel.Mouse.At))
	if e.canvas.geometry.Cell < 2*before || e.Level().At(components.Position{X: 20, Y: 15}) != level.Wall {
		t.Errorf("cells of %v, and the click went to %v", e.canvas.geometry.Cell, e.pen.at)
	}
}

func TestTheTriggersZoom(t *testing.T) {
	h, e := inEditor(t)
	h.pad(controls.PadRightTrigger, controls.PadRightTrigger, controls.PadLeftTrigger)
	if e.canvas.zoom != zoomStep {
		t.Errorf("the zoom is %v", e.canvas.zoom)
	}
}

func TestASketchIsTheRunsThatAStrokeChanges(t *testing.T) {
	h, e := inEditor(t)
	e.Resize(components.Size{Width: 200, Height: 200})
	h.press(ebiten.KeyDigit3, ebiten.KeySpace, keyRight, keyRight, keyDown, keyDown)
	runs := runsOf(e.Level().Changes(e.Settled().Grid), maxSketch)
	if len(runs) != 4 || runs[0].to.X != runs[0].from.X+2 || runs[1].from != runs[1].to {
		t.Errorf("a 3x3 rectangle is sketched as %v", runs)
	}
}

func TestWorkThatCannotBeKeptIsNotOfferedToBe(t *testing.T) {
	h, e := inEditor(t)
	if err := store.WriteFile(h.Store.Path("drafts"), nil); err != nil {
		t.Fatal(err)
	}
	h.drag(e, 10, 10, 13, 10)
	h.press(ebiten.KeyEscape)
	h.want("Throw them away")
	if h.shows("Keep them for later") {
		t.Error("it is offered")
	}
}

func TestATrialComesBackToTheEditorAndLeavesNoTrace(t *testing.T) {
	h, e := inEditor(t)
	h.press(ebiten.KeyT, keyUp)
	h.untilResult()
	h.click("Play again")
	key := h.playing().key
	h.playing().world().Players[0].Score.Points = 5
	h.press(keyRight)
	h.wantFits()
	h.press(ebiten.KeyEscape)
	h.Store.Flush()
	if _, _, kept := keptRound(h.App); h.top() != e || kept || h.Store.Best(key) > 0 {
		t.Errorf("kept %v, best %d, at: %s", kept, h.Store.Best(key), h.screen())
	}
}

func TestClosingTheWindowInMidStrokeLosesNothing(t *testing.T) {
	h, e := inEditor(t)
	h.send(mouseOn(e, 10, 10, controls.MouseButton{Pressed: true, Held: true}))
	h.send(mouseOn(e, 14, 10, controls.MouseButton{Held: true}))
	h.close()
	h = harnessIn(t, h.dir)
	if again := newEditor(h.App); walls(again) != 5 {
		t.Errorf("%d walls came back, want 5", walls(again))
	}
}

func TestLeavingOffersToSaveKeepOrDiscard(t *testing.T) {
	for choice, drafts := range map[string]int{"Keep them for later": 1, "Throw them away": 0} {
		h, e := inEditor(t)
		h.drag(e, 10, 10, 12, 10)
		h.press(ebiten.KeyEscape)
		h.wantFits()
		if h.click(choice); h.top() == e || len(editor.Drafts(h.Store)) != drafts {
			t.Errorf("%s: %d drafts, at: %s", choice, len(editor.Drafts(h.Store)), h.screen())
		}
	}
}

func TestSavingAsksBeforeReplacingAndTheLevelJoinsTheList(t *testing.T) {
	h, e := inEditor(t)
	path := h.Store.Path("levels/maze.level")
	h.drag(e, 10, 10, 12, 10)
	for _, c := range []struct{ theirs, want string }{
		{"notes", "maze.level cannot be read"},
		{strings.Repeat("....\n", 4), "maze.level holds another level"},
	} {
		if err := store.WriteFile(path, []byte(c.theirs)); err != nil {
			t.Fatal(err)
		}
		if e.Level().Name == "" {
			h.control(ebiten.KeyS)
			h.write("Maze")
		} else {
			h.click("Choose another name")
		}
		h.press(ebiten.KeyEnter)
		h.want(c.want)
		if data, _ := os.ReadFile(path); string(data) != c.theirs {
			t.Fatal("replaced without asking")
		}
	}
	h.click("Replace")
	h.press(ebiten.KeyEscape)
	h.show(newLevels(h.App))
	h.want("Your levels", "Maze")
	h.press(keyRight)
	h.wantFits()
	h.press(ebiten.KeyEnter)
	if setup := h.playing().setup(); setup.Mode != "multi" || setup.Level.Name != "Maze" {
		t.Errorf("playing %s", setup.Key())
	}
}

func TestTheDetailsChangeTheSizeAndTheHeader(t *testing.T) {
	h, e := inEditor(t)
	h.press(ebiten.KeyD, keyRight, keyDown, keyLeft, keyDown, keyDown, keyDown, keyDown, keyDown, keyRight, ebiten.KeyEnd, ebiten.KeyEnter)
	if l := e.Level(); l.Width != 33 || l.Height != 23 || l.Goal.Points != 1 || len(l.Twists) != 1 {
		t.Errorf("the level is:\n%s", l.Text())
	}
	h.press(ebiten.KeyHome)
	for range 20 {
		h.wantFits()
		h.press(keyDown)
	}
}

func TestADroppedLevelOpensOrSaysWhatIsWrong(t *testing.T) {
	h := newHarness(t)
	drop := func(name, text string) {
		path := filepath.Join(t.TempDir(), name)
		if err := store.WriteFile(path, []byte(text)); err != nil {
			t.Fatal(err)
		}
		h.open(path)
		h.send(controls.Input{})
	}
	drop("bad.level", "....\n.?..\n")
	h.want("is not a tile")
	drop("flawed.txt", ">#..\n....\n....\n....\n")
	h.press(ebiten.KeyEnter)
	h.want("This start faces a wall", "Rectangle")
	drop("worms.GNL", strings.Repeat("┃......┃\n", 8))
	h.press(ebiten.KeyEnter)
	h.want("worms", "Press a direction to start")
}

func withSavedLevels(t testing.TB, count int) *harness {
	h := newHarness(t)
	if err := os.Mkdir(h.Store.Path(level.Folder), 0o755); err != nil {
		t.Fatal(err)
	}
	for i := range count {
		if err := os.WriteFile(h.Store.Path(fmt.Sprintf("levels/%04d.level", i)), []byte(new(editor.Blank()).Text()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return h
}

func TestTheListReadsOnlyTheLevelsInView(t *testing.T) {
	h := withSavedLevels(t, 200)
	list := newLevels(h.App)
	h.show(list)
	read := 0
	for _, item := range list.items {
		if item.file != nil {
			read++
		}
	}
	if read == 0 || read > 15 {
		t.Errorf("%d levels were read", read)
	}
	h.press(ebiten.KeyDelete, keyUp, ebiten.KeyEnter)
	if saved, _ := level.Saved(h.Store); len(saved) != 199 || saved[0].ID != "0001" {
		t.Errorf("%d levels are left after deleting the first", len(saved))
	}
}

func BenchmarkOpenLevelList(b *testing.B) {
	for _, count := range []int{20, 200, 2000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			h := withSavedLevels(b, count)
			for b.Loop() {
				h.show(newLevels(h.App))
				h.drop()
			}
		})
	}
}

// BenchmarkEditorDrag is a tick in which a line that is being aimed moves by a cell.
func BenchmarkEditorDrag(b *testing.B) {
	for _, size := range []components.Size{{Width: 32, Height: 24}, {Width: 92, Height: 66}, {Width: 512, Height: 512}} {
		b.Run(size.String(), func(b *testing.B) {
			h, e := inEditor(b)
			e.Resize(size)
			h.press(ebiten.KeyDigit2, ebiten.KeySpace)
			for i := 0; b.Loop(); i++ {
				h.send(controls.Press([]ebiten.Key{keyRight, keyLeft}[i%2]))
			}
		})
	}
}

func TestResizingCutsNothingUntilTheDetailsClose(t *testing.T) {
	h, e := inEditor(t)
	h.drag(e, 28, 3, 28, 21)
	drawn := e.Level().Text()
	narrower, wider := slices.Repeat([]ebiten.Key{keyLeft}, 5), slices.Repeat([]ebiten.Key{keyRight}, 5)
	h.press(ebiten.KeyD)
	h.press(slices.Concat(narrower, []ebiten.Key{keyDown}, narrower)...)
	if h.Store.Flush(); editor.Drafts(h.Store)[0].Text != drawn {
		t.Error("a power cut now would lose the edges")
	}
	h.press(slices.Concat(wider, []ebiten.Key{keyUp}, wider)...)
	if h.press(ebiten.KeyEscape); e.Level().Text() != drawn {
		t.Fatalf("smaller and larger again left:\n%s", e.Level().Text())
	}

	h.press(ebiten.KeyD)
	h.press(narrower...)
	if h.press(ebiten.KeyEscape); e.Level().Width != 27 {
		t.Fatalf("the board is %s", e.Level().Size)
	}
	if h.control(ebiten.KeyZ); e.Level().Text() != drawn {
		t.Errorf("one undo left:\n%s", e.Level().Text())
	}
}

func TestARuleThatIsChangedAndChangedBackIsAsItWas(t *testing.T) {
	h := newHarness(t)
	from := editor.Blank()
	from.Rivals, from.Twists = []string{"easy", "hard"}, []twists.Twist{twists.Bonus.With(9)}
	e := editorOn(h.App, editor.New(h.Store, from))
	h.show(e)
	h.press(ebiten.KeyD)
	h.press(slices.Repeat([]ebiten.Key{keyDown}, 12)...)
	if h.press(keyLeft, keyLeft); len(e.Level().Rivals) != 0 {
		t.Fatalf("the rivals are %v", e.Level().Rivals)
	}
	h.press(keyRight, keyRight)
	h.press(slices.Repeat([]ebiten.Key{keyDown}, 7)...)
	h.click(twists.Bonus.Name)
	h.click(twists.Bonus.Name)
	if h.press(ebiten.KeyEscape); e.Level().Text() != from.Text() {
		t.Errorf("got:\n%s", e.Level().Text())
	}
}

func TestAFileThatIsNotUTF8OpensWithAWarning(t *testing.T) {
	const grid = "\n>...\n....\n....\n....\n"
	for _, c := range []struct {
		file, text string
		open       func(*App, string) (Scene, error)
	}{
		{"played.level", "\nname: Z\xfcrich" + grid, openLevel},
		{"edited.level", "\nname: Z\xfcrich" + grid, func(app *App, path string) (Scene, error) { return EditLevel(app, level.Entry{Path: path}) }},
		{"mode.toml", "\nname = 'Z\xfcrich'\nversion = 1", openMode},
	} {
		h := newHarness(t)
		if err := store.WriteFile(h.Store.Path(c.file), []byte(c.text)); err != nil {
			t.Fatal(err)
		}
		scene, err := c.open(h.App, h.Store.Path(c.file))
		if err != nil {
			t.Fatal(err)
		}
		h.show(scene)
		h.want(":2: warning", "UTF-8")
	}
}
