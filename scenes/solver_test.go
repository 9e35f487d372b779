package scenes

import (
	"fmt"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
)

func watchingSolver(t testing.TB) (*harness, *solverShow) {
	h := newHarness(t)
	h.click("Watch the solver")
	return h, h.top().(*solverShow)
}

func TestTheSolverIsWatchedToAFullBoardAndAgain(t *testing.T) {
	h, s := watchingSolver(t)
	h.want("Cells filled", "/192")
	h.wantFits()
	h.click("12000")
	for ticks := 0; !s.round.Over() && ticks < 10_000; ticks++ {
		h.send(controls.Input{})
	}
	h.wait(5 * time.Second)
	h.want("The board is full", "192/192", fmt.Sprint(s.round.World.Round.Step))
	h.wantFits()
	if best := h.Store.Best(s.round.Setup.Key()); best != 0 {
		t.Errorf("the solver's round went into the scores, with %d", best)
	}
	h.press(ebiten.KeySpace)
	h.want("Cells filled")
	h.press(ebiten.KeyEscape)
	h.want("Watch the solver")
}

func TestTheSolverKeepsTheChosenSpeedAndPauses(t *testing.T) {
	h, s := watchingSolver(t)
	stepsIn := func(d time.Duration) int {
		before := s.round.World.Round.Step
		h.wait(d)
		return s.round.World.Round.Step - before
	}
	h.press(ebiten.KeyArrowLeft)
	if steps := stepsIn(5 * time.Second); steps < 59 || steps > 61 {
		t.Errorf("%d steps in 5 s at 12 a second", steps)
	}
	h.press(ebiten.KeySpace)
	if steps := stepsIn(time.Second); steps != 0 {
		t.Errorf("%d steps while paused", steps)
	}
	h.pad(controls.PadA)
	if steps := stepsIn(time.Second); steps < 11 || steps > 13 {
		t.Errorf("%d steps in the second after a pause", steps)
	}
}

func TestTheSolverShowsEachBoardInTurn(t *testing.T) {
	h, s := watchingSolver(t)
	for range solverBoards {
		h.press(ebiten.KeyB)
		board := solverBoards[s.board]
		h.want("Board "+board.String(), fmt.Sprintf("/%d", board.Cells()))
	}
	h.want("Board 16x12")
}

// BenchmarkSolverFrame is a frame at the top speed, drawing included.
func BenchmarkSolverFrame(b *testing.B) {
	for board, size := range solverBoards {
		b.Run(size.String(), func(b *testing.B) {
			h, s := watchingSolver(b)
			s.board, s.speed = board, len(solverSpeeds)-1
			s.restart()
			screen, steps := ebiten.NewImage(h.size.X, h.size.Y), 0
			for b.Loop() {
				if s.round.Over() {
					s.restart()
				}
				steps -= s.round.World.Round.Step
				h.send(controls.Input{})
				h.frame.Draw(screen)
				steps += s.round.World.Round.Step
			}
			b.ReportMetric(float64(steps)/float64(b.N), "steps/frame")
		})
	}
}
