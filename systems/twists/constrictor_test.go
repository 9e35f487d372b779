package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestConstrictor(t *testing.T) {
	systemstest.Run(t, with(twists.Constrictor, twists.Hunger.With(2)), []systemstest.Case{
		{Name: "the tail stays after the first move, and nobody starves", Before: `> A . . . .`, Moves: ". . . .", After: `. > > > > A`},
		{Name: "raspberries go", Before: `> A . . * .`, Moves: ".", After: `. > A . . .`},
	})
}

func TestConstrictorTellsOfEveryTenthCell(t *testing.T) {
	g := systemstest.New(t, `> A . . . . . . . . . . . .`, with(twists.Constrictor)...)
	g.Wait(9)
	equal(t, "with nine segments", g.Count(twists.Squeezed), 0)
	g.Wait(1)
	equal(t, "with ten", g.Count(twists.Squeezed), 1)
}

func TestConstrictorScoresEachNewCellAndPlacesNoRaspberries(t *testing.T) {
	supply := systems.System{Phase: systems.Setup, Run: func(w *components.World) { w.Supply.Raspberries = 2 }}
	g := systemstest.New(t, `> A . . . . . .`, systems.Core(append([]systems.System{supply}, twists.Rules(twists.Constrictor)...)...)...)
	g.Wait(4)
	g.Hold(2)
	g.Want(`. > > > > A . .`)
	equal(t, "points", g.Players[0].Score.Points, 3)
	equal(t, "nature", g.NatureOf(g.Players[0]), components.KeepsGrowing|components.StaysFed)
}
