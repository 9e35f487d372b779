package tiles_test

import (
	"testing"

	"snake/components"
)

func TestDoorsOpenWithTheLastKey(t *testing.T) {
	g := lay(t, `> A . . . .`, `. . ! ! = *`, components.Task{})
	g.Play(".")
	g.Want(`. > A o # *`)
	g.Play(".")
	g.Want(`. . > A ? *`)
	g.Play(". .")
	g.Want(`. . . > > A`)
}

func TestAShutDoorIsAWall(t *testing.T) {
	g := lay(t, `> A . .`, `. . = !`, components.Task{})
	g.Play(".")
	wantEnd(t, g, components.Lost, components.NoLivesLeft)
}

func TestDoorsAreOpenOnlyWhileEveryPlateIsPressed(t *testing.T) {
	g := lay(t, `> > A . . . . . .`, `. . . _ . _ . . =`, components.Task{})
	g.Play(". .")
	g.Want(`. . > > A ? . . #`)
	g.Play(".")
	g.Want(`. . . > > A . . ?`)
	g.Play(".")
	g.Want(`. . . ? > > A . #`)
}

func TestADoorDoesNotShutOnABody(t *testing.T) {
	g := lay(t, `> A . . . . .`, `. . _ = . . .`, components.Task{})
	g.Play(". . .")
	g.Want(`. . ? > A . .`)
	if g.Board.Traits(components.Position{X: 3}) != components.IsSolid|components.IsSegment || g.Items[0].Is(components.IsSolid) {
		t.Error("the door has shut on the tail")
	}
	g.Play(".")
	g.Want(`. . ? # > A .`)
}
