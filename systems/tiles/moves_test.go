package tiles_test

import (
	"testing"

	"snake/components"
	"snake/systems/tiles"
	"snake/systems/twists"
)

func TestChangingEndsIsNoMove(t *testing.T) {
	g := lay(t, `. . > A . .`, `. . . . * .`, components.Task{Puzzle: true}, twists.Rules(twists.Twin)...)
	g.Play(". . .")
	g.Want(`. A < < . .`)
	if moves := tiles.Moves(g.World); moves != 2 {
		t.Errorf("%d moves, want 2", moves)
	}
}
