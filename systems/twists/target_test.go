package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestTarget(t *testing.T) {
	for _, c := range []struct {
		name, board, moves string
		want               components.Outcome
	}{
		{"short of it", `> A * . *`, ". .", components.Unfinished},
		{"reached alone", `> A * . * .`, ". . .", components.Won},
		{"reached first", `> A * * . > B * .`, ".. ..", components.Won},
		{"reached together", `> A * * . > B * *`, ".. ..", components.Draw},
	} {
		g := systemstest.New(t, c.board, with(twists.Target.With(2))...)
		g.Play(c.moves)
		equal(t, c.name, g.Round.Outcome, c.want)
		equal(t, c.name+": A is the winner", g.Players[0].Score.Winner, c.want == components.Won)
	}
}
