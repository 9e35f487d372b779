package bot_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// stepsToMeal lets a bot steer until it has eaten, and is past the limit if it has not.
func stepsToMeal(t *testing.T, name, board string, limit int, rules []systems.System) (*systemstest.Game, int) {
	t.Helper()
	g, group := systemstest.New(t, board, rules...), groupOf(t, 1, name)
	g.Players[0].Control.Bot = true
	for g.Round.Step <= limit && g.Round.Eaten == 0 {
		g.Step(group.Commands(g.World, nil)...)
	}
	return g, g.Round.Step
}

func TestFoodInASideRoomIsFetchedAtOnce(t *testing.T) {
	for _, name := range []string{"normal", "hard"} {
		g, steps := stepsToMeal(t, name, `
			. . . . . . . . .
			> > A . . . . . .
			. . . . . . . . .
			# # # # # # . # #
			# # # # # # . # #
			# # # . . . . # #
			# # # * . . . # #`, 30, systems.Core())
		if steps > 12 {
			t.Errorf("%s took %d steps, or more:\n%s", name, steps, systemstest.Draw(g.World))
		}
	}
}

func TestFoodInADeadEndIsFetchedInTheEnd(t *testing.T) {
	const board = `
		. . . . . . .
		> > A . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		# # # . # # #
		# # # * # # #`
	// Other food keeps coming and going, and must not pass for progress.
	decoy := systems.System{Phase: systems.Respawn, Run: func(w *components.World) {
		corner := components.Position{Y: 6}
		if old := w.Board.Find(corner, components.IsEdible); old != nil {
			w.RemoveItem(old)
		}
		w.SpawnFood(corner, components.SpritePoison, components.Edible{Growth: -1})
	}}
	for _, name := range rivals {
		const limit = 11 * 7 * 7
		if g, steps := stepsToMeal(t, name, board, limit, append(systems.Core(twists.Rules(twists.Peaceful)...), decoy)); steps > limit {
			t.Errorf("%s still circles:\n%s", name, systemstest.Draw(g.World))
		}
	}
}
