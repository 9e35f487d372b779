package solver_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/scenes/scenetest"
	"snake/scenes/solver"
	"snake/scenes/words"
)

func watchingSolver(t testing.TB) (*scenetest.Harness, *solver.Screen) {
	h := scenetest.New(t)
	h.Click("More")
	h.Click("Watch the solver")
	return h, h.Top().(*solver.Screen)
}

func TestTheSolverIsWatchedToAFullBoardAndAgain(t *testing.T) {
	h, s := watchingSolver(t)
	h.Want("Cells filled", "/192")
	h.WantFits()
	h.Click("12000")
	for ticks := 0; !s.Round().Over() && ticks < 10_000; ticks++ {
		h.Send(controls.Input{})
	}
	h.Wait(5 * time.Second)
	h.Want("The board is full", "192/192", fmt.Sprint(s.Round().World.Round.Step))
	h.WantFits()
	if best := h.Store.Best(s.Round().Setup.Key()); best != 0 {
		t.Errorf("the solver's round went into the scores, with %d", best)
	}
	h.Press(ebiten.KeySpace)
	h.Want("Cells filled")
	h.Press(ebiten.KeyEscape)
	h.Want("Watch the solver")
}

func TestTheSolverIsRunByTouch(t *testing.T) {
	h, s := watchingSolver(t)
	h.UsePhone()
	h.Tap("Board 16×12")
	h.Tap("1000")
	h.Wait(time.Second / 2)
	h.Tap("Pause")
	steps := s.Round().World.Round.Step
	if h.Wait(time.Second); steps < 100 || s.Round().World.Round.Step != steps {
		t.Errorf("it was paused at step %d, and is at %d", steps, s.Round().World.Round.Step)
	}
	h.Want("/768")
}

func TestTheSolverKeepsTheChosenSpeedAndPauses(t *testing.T) {
	h, s := watchingSolver(t)
	stepsIn := func(d time.Duration) int {
		before := s.Round().World.Round.Step
		h.Wait(d)
		return s.Round().World.Round.Step - before
	}
	h.Press(ebiten.KeyArrowLeft)
	if steps := stepsIn(5 * time.Second); steps < 59 || steps > 61 {
		t.Errorf("%d steps in 5 s at 12 a second", steps)
	}
	h.Press(ebiten.KeySpace)
	if steps := stepsIn(time.Second); steps != 0 {
		t.Errorf("%d steps while paused", steps)
	}
	h.Pad(controls.PadA)
	if steps := stepsIn(time.Second); steps < 11 || steps > 13 {
		t.Errorf("%d steps in the second after a pause", steps)
	}
}

func TestTheSolverShowsEachBoardInTurn(t *testing.T) {
	h, s := watchingSolver(t)
	for range solver.Boards {
		h.Press(ebiten.KeyB)
		board := s.Board()
		h.Want("Board "+words.Size(board), fmt.Sprintf("/%d", board.Cells()))
	}
	h.Want("Board 16×12")
}

// BenchmarkSolverFrame is a frame at the top speed, drawing included.
func BenchmarkSolverFrame(b *testing.B) {
	for board, size := range solver.Boards {
		b.Run(size.String(), func(b *testing.B) {
			h, s := watchingSolver(b)
			s.RestartAtTopSpeed(board)
			screen, steps := ebiten.NewImage(h.Size.X, h.Size.Y), 0
			for b.Loop() {
				if s.Round().Over() {
					s.RestartAtTopSpeed(board)
				}
				steps -= s.Round().World.Round.Step
				h.Send(controls.Input{})
				h.Frame.Draw(screen)
				steps += s.Round().World.Round.Step
			}
			b.ReportMetric(float64(steps)/float64(b.N), "steps/frame")
		})
	}
}
