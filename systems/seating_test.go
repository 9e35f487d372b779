package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

// withVacancies is a game of one drawn snake, and so many vacant seats.
func withVacancies(t *testing.T, board string, vacancies int) *systemstest.Game {
	g := systemstest.New(t, board, append([]systems.System{systems.Seating}, systems.Core()...)...)
	for range vacancies {
		g.SpawnPlayer(components.Control{}, 0)
	}
	for len(g.Players) > 1 {
		components.AttachTag(g.World, g.Players[len(g.Players)-1].Entity, components.VacantTag)
	}
	return g
}

func sit(slot int, color components.Color) components.Command {
	return components.Command{Player: slot, Direction: components.NoTurn, Action: components.Sit, Color: color}
}

const lane = `
	> A . . . . . . . . . . . . . . . . . .
	. . . . . . . . . . . . . . . . . . . .`

func TestAVacantSeatGetsNoSnake(t *testing.T) {
	g := withVacancies(t, lane, 2)
	if g.Hold(40); len(g.Players) != 1 || len(g.Snakes) != 1 {
		t.Errorf("there are %d players and %d snakes", len(g.Players), len(g.Snakes))
	}
}

func TestANewcomerAppearsOnAMarkedSpotWithinASecond(t *testing.T) {
	g := withVacancies(t, lane, 2)
	g.Step(sit(1, 5))
	newcomer := g.Players[1]
	spot := newcomer.Life.Spot
	if len(g.Players) != 2 || newcomer.Snake != nil || !newcomer.Life.Returning() {
		t.Fatalf("there are %d players, and the newcomer's life is %+v", len(g.Players), *newcomer.Life)
	}
	g.Hold(6)
	if snake := newcomer.Snake; snake == nil || snake.Head.Position() != spot || *snake.Head.Color != 5 || newcomer.Life.Deaths > 0 {
		t.Errorf("the newcomer was to appear at %v:\n%s", spot, systemstest.Draw(g.World))
	}
}

func TestNewcomersToAFullBoardWaitAndHarmNobody(t *testing.T) {
	g := withVacancies(t, `> > A .`, 2)
	g.Players[0].Snake.Body.Held = true
	g.Step(sit(1, 1), sit(2, 2))
	g.Hold(80)
	if g.Want(`> > A .`); len(g.Players) != 3 || g.Round.Over() {
		t.Errorf("there are %d players, and the round is %s", len(g.Players), g.Round.Outcome)
	}
}

func TestANewcomerInheritsNothingFromTheSeat(t *testing.T) {
	g := withVacancies(t, `
		> > > > A * . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . . . . . .`, 0)
	g.Step()
	g.Step(sit(0, 3))
	player := g.Players[0]
	if g.Hold(6); player.Score.Points != 0 || player.Length() != systems.StartLength || player.Life.Deaths > 0 {
		t.Errorf("the newcomer has %d points:\n%s", player.Score.Points, systemstest.Draw(g.World))
	}
}

func TestRecolorOnlyChangesASeatsColour(t *testing.T) {
	g := withVacancies(t, `> > A . .`, 1)
	g.Step(components.Command{Direction: components.NoTurn, Action: components.Recolor, Color: 3})
	g.Want(`. > > A .`)
	for part := range g.Players[0].Snake.Parts() {
		if *part.Color != 3 || *g.Players[0].Color != 3 || len(g.Players) != 1 {
			t.Errorf("the part at %v has colour %d, among %d players", part.Position(), *part.Color, len(g.Players))
		}
	}
}
