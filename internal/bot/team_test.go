package bot_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestBotsPlayForTheirTeam(t *testing.T) {
	// A and C are team-mates.
	for name, c := range map[string]struct {
		board string
		want  components.Direction
	}{
		"through a team-mate": {want: right, board: `
			. . . v . . . .
			. . . v . . . .
			> > A v * . . .
			. . . v . . . .
			. . . v . . . .
			. . . C . . . .
			. . . . . . . .
			. . . . . . B <`},
		"its food is left to it": {want: up, board: `
			. . * . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			> > A . . * C <
			. . . . . . . .
			. . . . . . . .
			. . . . . . B <`},
	} {
		for _, id := range []string{"normal", "hard"} {
			g := systemstest.New(t, c.board, systems.Core(twists.Rules(twists.Teams)...)...)
			if move := groupOf(t, 1, id).Commands(g.World, nil)[0].Direction; move != c.want {
				t.Errorf("%s: %s went %v, want %v", name, id, move, c.want)
			}
		}
	}
}

func TestABotSeesItsOwnBodyUnderATeamMate(t *testing.T) {
	for _, id := range rivals {
		g := systemstest.New(t, `
			. . . . * . .
			. . . . . . .
			> > > > > v .
			. . . . A < .
			. . . . . . .
			> B . . . . .`, systems.Core(twists.Rules(twists.Teams)...)...)
		mate := g.SpawnPlayer(components.Control{}, 2)
		components.Attach(g.World, mate.Entity, components.SideType, *g.Players[0].Side)
		g.SpawnSnake(mate, []components.Pose{{At: components.Position{X: 4, Y: 2}, Heading: right}}, 20)
		if move := groupOf(t, 1, id).Commands(g.World, nil)[0].Direction; move == up {
			t.Errorf("%s bit itself", id)
		}
	}
}

func TestTeamMatesFareBetterThanStrangers(t *testing.T) {
	for _, id := range []string{"normal", "hard"} {
		var points [2]int
		for seed := range uint64(2) {
			setup := match.Default(modes.Multi).With(twists.Timer.With(60))
			for i, setup := range []match.Setup{setup.With(twists.Teams), setup} {
				g := seat(t, setup, seed, slices.Repeat([]string{id}, 6)...).play(1000)
				for slot := range g.World.Players {
					points[i] += g.points(slot)
				}
			}
		}
		if points[0] <= points[1] {
			t.Errorf("%s: two teams scored %d, and the same bots alone %d", id, points[0], points[1])
		}
	}
}
