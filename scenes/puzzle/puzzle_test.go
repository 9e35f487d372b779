package puzzle_test

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/puzzle"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/systemstest"
)

const up, right, down, left = ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft

func inPuzzle(t *testing.T, header string) *scenetest.Harness {
	file, err := level.Parse("a.level", header+`
		puzzle: yes
		goal: eat everything
		#######
		#*###*#
		#.~>..#
		#..####
		#######`)
	if err != nil {
		t.Fatal(err)
	}
	return scenetest.InRound(t, file.Apply(match.Default(modes.Single)))
}

func board(h *scenetest.Harness) string { return systemstest.Draw(h.Playing().World()) }

func wantHead(h *scenetest.Harness, x, y int) {
	h.T.Helper()
	if h.Head() != (components.Position{X: x, Y: y}) {
		h.T.Fatalf("the head is not on %d,%d:\n%s", x, y, board(h))
	}
}

func TestAKeyMovesOneCellAndACrashIsRefused(t *testing.T) {
	h := inPuzzle(t, "")
	h.Press(right)
	h.Wait(2 * time.Second)
	wantHead(h, 4, 2)
	h.Press(up)
	h.Want("That way is blocked")
	h.Press(left)
	h.Want("A snake cannot go backwards")
	h.Input(controls.Press(right, up)) // both in one frame
	wantHead(h, 5, 1)
	h.Want("There is no way on")
	h.WantFits()
}

func TestUndoAndRestartCanBothBeTakenBack(t *testing.T) {
	h := inPuzzle(t, "")
	start := board(h)
	h.Press(right, right)
	before := board(h)
	h.Press(up, ebiten.KeyZ)
	if board(h) != before {
		t.Errorf("after an undo:\n%s", board(h))
	}
	if h.Press(ebiten.KeyR); board(h) != start {
		t.Errorf("after a restart:\n%s", board(h))
	}
	if h.Pad(controls.PadX); board(h) != before {
		t.Errorf("after undoing the restart:\n%s", board(h))
	}
	h.Press(ebiten.KeyBackspace)
	h.Click("Undo")
	if h.Click("Undo"); board(h) != start {
		t.Errorf("after undoing all:\n%s", board(h))
	}
}

func TestTheMouseMovesAndUndoes(t *testing.T) {
	h := inPuzzle(t, "")
	h.Input(controls.Click(image.Pt(h.Size.X*3/4, h.Size.Y/2)))
	wantHead(h, 4, 2)
	h.Input(controls.Input{Mouse: controls.Mouse{Right: controls.MouseButton{Pressed: true}}})
	wantHead(h, 3, 2)
}

func TestAPuzzleIsPlayedByTouch(t *testing.T) {
	h := inPuzzle(t, "")
	h.UsePhone()
	start := board(h)
	h.TapAt(image.Pt(340, 330))
	wantHead(h, 3, 2)
	h.Stroke(image.Pt(60, 600), image.Pt(120, 600), image.Pt(180, 600), image.Pt(300, 600))
	wantHead(h, 4, 2) // however long the leg is
	h.Swipe(components.Right, components.Up)
	wantHead(h, 5, 1)
	h.Tap("Undo")
	wantHead(h, 5, 2)
	if h.Tap("Restart"); board(h) != start {
		t.Errorf("after a restart:\n%s", board(h))
	}
}

func TestChangingEndsIsPartOfAMove(t *testing.T) {
	h := inPuzzle(t, "twists: twin")
	h.Press(right, right, up)
	h.Wait(time.Second)
	wantHead(h, 4, 2)
	h.Press(ebiten.KeyZ)
	wantHead(h, 5, 2)
	h.Press(up, left, left, left, up) // too quickly for the picture
	h.UntilResult()
	h.Want("You win!", "7")
	h.WantFits()
	if scores := h.Store.Scores(h.Playing().Setup().Key()); len(scores) > 0 {
		t.Errorf("a puzzle went into the scores: %v", scores)
	}
}

func TestAPuzzleThatIsContinuedCanBeUndoneToItsStart(t *testing.T) {
	h := inPuzzle(t, "")
	h.Press(right, right)
	h = h.Relaunch()
	h.ContinueUnfinished()
	h.Click("Resume")
	h.Press(ebiten.KeyZ, ebiten.KeyZ)
	wantHead(h, 3, 2)
}

func TestASolvedPuzzleEarnsStarsAndItsReplayHasNoWrongTurn(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyP)
	h.Want("Puzzles", "1. First Steps", "0 / 90")
	h.Press(ebiten.KeyEnter, right, right, right, ebiten.KeyR)
	stage := campaign.Puzzles()[0]
	solution, err := puzzle.Solve(t.Context(), stage.Setup(1), puzzle.DefaultLimits)
	if err != nil {
		t.Fatal(err)
	}
	for _, heading := range solution.Moves {
		h.Pad([]controls.Buttons{controls.PadUp, controls.PadRight, controls.PadDown, controls.PadLeft}[heading])
	}
	h.UntilResult()
	h.Want("Solved!", "The fewest moves possible")
	h.WantFits()
	if result, err := h.Playing().Recorder.Replay().Check(nil); err != nil || result.Steps != stage.ParMoves {
		t.Errorf("its replay has %d steps: %v", result.Steps, err)
	}
	h.Press(ebiten.KeyEnter, ebiten.KeyEscape)
	h.Click("Level map")
	h.Want("2. "+campaign.Puzzles()[1].Name, "3 / 90")
}

func TestEveryPuzzleFitsOnTheMapAndInPlay(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyP)
	for _, stage := range campaign.Puzzles() {
		h.Want(stage.Name)
		h.WantFits()
		h.Press(ebiten.KeyEnter)
		h.Want(stage.About)
		h.WantFits()
		h.Pop()
		h.Progress.KeepBest(stage, campaign.Record{Stars: 1, Moves: 99})
		h.Send(controls.Input{})
		h.Pad([]controls.Buttons{controls.PadRight, controls.PadLeft}[(stage.Number-1)/campaign.ChapterLength%2])
	}
	lang.Use("zh-Hans")
	defer lang.Use(lang.English)
	for _, stage := range campaign.Puzzles() {
		if lang.Of(stage.Name) == stage.Name || lang.Of(stage.About) == stage.About {
			t.Errorf("%s has no Chinese", stage.ID)
		}
	}
}
