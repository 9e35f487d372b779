package puzzle_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/level"
	"snake/internal/match"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

// BenchmarkMoveAndUndo is two frames of the largest puzzle, half of it wall, after 500 moves.
func BenchmarkMoveAndUndo(b *testing.B) {
	const side = match.MaxPuzzleSide
	walls := strings.Repeat(strings.Repeat("#", side)+"\n", side/2)
	floor := strings.Repeat(strings.Repeat(".", side)+"\n", side/2-2)
	file, err := level.Parse("a.level", "puzzle: yes\ngoal: exit\n"+walls+floor+"X"+strings.Repeat(".", side-1)+"\n..>"+strings.Repeat(".", side-3))
	if err != nil {
		b.Fatal(err)
	}
	h := scenetest.InRound(b, file.Apply(match.Default(modes.Single)))
	for range 500 {
		h.Send(controls.Press(right))
	}
	for b.Loop() {
		h.Send(controls.Press(right))
		h.Send(controls.Press(ebiten.KeyZ))
	}
}
