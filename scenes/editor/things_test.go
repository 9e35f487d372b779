package editor_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/level"
	editorscene "snake/scenes/editor"
	"snake/scenes/scenetest"
	"snake/systems/tiles"
)

func TestEveryThingCanBePickedDrawnAndTurned(t *testing.T) {
	h, e := inEditor(t)
	h.Press(ebiten.KeyDigit8)
	for i, kind := range tiles.All() {
		if i%2 == 0 {
			h.Press(ebiten.KeyDigit9)
		} else {
			h.Pad(controls.PadRightShoulder)
		}
		h.Want(kind.About)
		h.WantFits()
		var drawn string
		for range kind.Symbols {
			drag(h, e, 9, 9, 9, 9)
			drawn += string(e.Level().At(e.Cursor()))
		}
		if !strings.Contains(kind.Symbols+kind.Symbols, drawn) {
			t.Errorf("%s is drawn as %q", kind.ID, drawn)
		}
		if kind.ID == tiles.Exit.ID && !e.Level().Goal.ReachExit {
			t.Error("the first exit has not become the goal")
		}
		for range kind.Symbols {
			control(h, ebiten.KeyZ)
		}
	}
}

func onPuzzle(t *testing.T, rows string) (*scenetest.Harness, *editorscene.Editor) {
	h := scenetest.New(t)
	file, err := level.Parse("a.level", "puzzle: yes\ngoal: exit\n"+strings.ReplaceAll(rows, " ", "\n"))
	if err != nil {
		t.Fatal(err)
	}
	e := editorscene.OnSession(h.App, h.Rounds, editor.New(h.Store, file.Level))
	h.Show(e)
	return h, e
}

func TestSolvingSetsTheParUntilThePuzzleChanges(t *testing.T) {
	h, e := onPuzzle(t, "####### #~>..X# #.....# #######")
	h.Press(ebiten.KeyF)
	h.UntilShown("The fewest moves are 3: →→→")
	if h.WantFits(); e.Level().ParMoves != 3 {
		t.Errorf("the par is %d", e.Level().ParMoves)
	}
	if drag(h, e, 4, 1, 4, 1); e.Level().ParMoves != 0 || h.Shows("fewest") {
		t.Errorf("after a change the par is %d: %s", e.Level().ParMoves, h.Text())
	}
	h.Press(ebiten.KeyT, ebiten.KeyArrowRight, ebiten.KeyZ)
	h.Want("Undo", "Back to the editor")
}

func TestSolvingSaysWhenThereIsNoSolution(t *testing.T) {
	h, _ := onPuzzle(t, "####### #!###X# #..>..# #######")
	h.Press(ebiten.KeyF)
	h.UntilShown("Not solved: there is no solution")
	h.WantFits()
}
