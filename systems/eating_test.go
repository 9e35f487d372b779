package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

func TestEveryHeadOnFoodEatsAllOfIt(t *testing.T) {
	g := systemstest.New(t, `> A * B <`, systems.Movement, systems.Eating)
	*g.Food[0].Edible = components.Edible{Growth: 2, Points: 5, Raspberry: true}
	g.Wait(1)
	for _, player := range g.Players {
		if player.Score.Points != 5 || player.Snake.Body.Owed != 2 {
			t.Errorf("player %d has %d points and is owed %d, want 5 and 2", player.Slot, player.Score.Points, player.Snake.Body.Owed)
		}
	}
	if len(g.Food) != 0 || g.Count(components.Ate) != 2 {
		t.Errorf("%d food left after %d meals, want 0 after 2", len(g.Food), g.Count(components.Ate))
	}
}

func TestFoodThatIsNotEdibleForNowStays(t *testing.T) {
	g := systemstest.New(t, `> A * . . .`, systems.Movement, systems.Eating)
	g.SetTraits(g.Food[0], 0)
	g.Wait(3)
	g.Want(`. . * > A .`)
}

func TestPointsNeverFallBelowZero(t *testing.T) {
	g := systemstest.New(t, `> A * o`, systems.Movement, systems.Eating)
	g.Food[1].Edible.Points = -3
	g.Wait(2)
	if points, lost := g.Players[0].Score.Points, g.Events[0].Value; points != 0 || lost != -1 {
		t.Errorf("%d points after a change of %d, want 0 after -1", points, lost)
	}
}

func TestMealsAreToldInReadingOrder(t *testing.T) {
	g := systemstest.New(t, `
		> B *
		> A *`, systems.Movement, systems.Eating)
	g.Wait(1)
	if first := g.Events[0].Snake.Player.Slot; first != 1 {
		t.Errorf("player %d's meal comes first, want the upper one", first)
	}
}

func TestOnlyRaspberriesAreCountedAndOnlyWhatIsEdibleIsEaten(t *testing.T) {
	g := systemstest.New(t, `> A * o`, systems.Movement, systems.Eating)
	g.SetTraits(g.SpawnRaspberry(components.Position{X: 3}), 0)
	g.Wait(2)
	if g.Round.Eaten != 1 || len(g.Raspberries) != 1 {
		t.Errorf("%d raspberries eaten and %d left, want 1 and 1", g.Round.Eaten, len(g.Raspberries))
	}
}

func TestASharedMealIsToldByWhereTheHeadsCameFrom(t *testing.T) {
	g := systemstest.New(t, `> B * A <`, systems.Movement, systems.Eating)
	g.Wait(1)
	if first := g.Events[0].Snake.Player.Slot; first != 1 {
		t.Errorf("player %d's meal comes first, want the left one", first)
	}
}
