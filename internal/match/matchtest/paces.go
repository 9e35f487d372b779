package matchtest

import (
	"fmt"
	"slices"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

var paced = components.SnakesWith(components.PaceType)

// always makes a twist of systems. It comes before the catalogue's in each phase.
func always(rules ...systems.System) twists.Twist {
	return twists.Twist{ID: "!test", Systems: func(twists.Params) []systems.System { return rules }}
}

// pacing sets the Pace of each player's own snake in each move.
func pacing(moves func(*components.World, *components.Player) int) systems.System {
	return systems.System{Phase: systems.Input, Run: func(w *components.World) {
		for _, player := range w.Players {
			if player.Snake != nil {
				components.Attach(w, player.Snake.Head.Entity, components.PaceType, components.Pace{Moves: moves(w, player)})
			}
		}
	}}
}

// UnevenPaces checks the invariants while snakes move at different paces.
func (s Suite) UnevenPaces(t *testing.T) {
	uneven := always(pacing(func(w *components.World, player *components.Player) int {
		return [...]int{1, 2, 1, 0, 3}[(int(*player.Color)+w.Round.Step/3)%5]
	}))
	s.eachModeAndTwist(t, func(setup match.Setup) error {
		m, err := match.New(setup.With(uneven), nil)
		for err == nil && m.World.Round.Step < 100 && !m.Over() {
			m.Step(Forage(m.World, setup.Seed))
			err = systemstest.Check(m.World)
		}
		return err
	})
}

// IdleMoves checks that a further move in which no snake moves changes nothing.
func (s Suite) IdleMoves(t *testing.T) {
	idle := always(
		pacing(func(*components.World, *components.Player) int { return 2 }),
		systems.System{Phase: systems.Input, Run: func(w *components.World) {
			for _, snake := range w.Snakes {
				snake.Body.Resting = w.Round.Move > 1
			}
		}},
	)
	s.eachModeAndTwist(t, func(setup match.Setup) error {
		plain, err := match.New(setup, nil)
		if err != nil {
			return err
		}
		doubled, _ := match.New(setup.With(idle), nil)
		for plain.World.Round.Step < 150 && !plain.Over() {
			commands := Forage(plain.World, setup.Seed)
			if plain.Step(commands); usedPace(plain.World) {
				break // the setup has a use of its own for a Pace
			}
			if doubled.Step(commands); doubled.Hash() != plain.Hash() {
				return fmt.Errorf("step %d: a system that counts time needs OncePerStep:\n%s\nwith two moves a step:\n%s",
					plain.World.Round.Step, systemstest.Draw(plain.World), systemstest.Draw(doubled.World))
			}
		}
		return nil
	})
}

// usedPace also sees a snake that died in a further move of the last step, and so took its Pace with it.
func usedPace(w *components.World) bool {
	return paced.Count(w) > 0 || slices.ContainsFunc(w.Events, func(e components.Event) bool { return e.EarlierMoves > 0 })
}
