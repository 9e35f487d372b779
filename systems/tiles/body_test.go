package tiles_test

import (
	"testing"

	"snake/components"
	"snake/systems"
)

func TestABodyFollowsItsTilesBackFromTheStart(t *testing.T) {
	start := systems.System{Phase: systems.Setup, Run: func(w *components.World) {
		w.SpawnPlayer(components.Control{}, 0)
		w.Supply.Starts = []components.Pose{{At: components.Position{X: 2}, Heading: components.Right}}
	}}
	g := lay(t, `
		. . . . .
		. . . . .`, `
		~ ~ . . ~
		~ ~ . . .`, components.Task{}, start)
	g.Want(`
		> > A . .
		^ < . . .`)
	g.Play(".")
	g.Want(`
		> > > A .
		^ . . . .`)
}
