package gallery

import (
	"slices"
	"testing"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/twists"
)

// appeal is how much a player wants a raspberry that is so many cells away.
type appeal func(w *components.World, raspberry *components.Thing, distance int) int

func nearest(_ *components.World, _ *components.Thing, distance int) int { return -distance }

func bestValue(_ *components.World, raspberry *components.Thing, distance int) int {
	return 1000 * raspberry.Edible.Points / (distance + 2)
}

func mostValuable(_ *components.World, raspberry *components.Thing, distance int) int {
	return 1000*raspberry.Edible.Points - distance
}

func thickestCluster(w *components.World, raspberry *components.Thing, distance int) int {
	near := 0
	for _, other := range w.Raspberries {
		near += max(0, 7-w.Board.Distance(raspberry.Position(), other.Position()))
	}
	return 1000 * near / (distance + 2)
}

// pointsOf plays 40 rounds by a way of choosing. Bodies are harmless, so that only the choice counts.
func pointsOf(t *testing.T, setup match.Setup, wants appeal) (points int) {
	for seed := range uint64(40) {
		m, err := match.New(setup.With(twists.Phantom).WithSeed(seed), nil)
		if err != nil {
			t.Fatal(err)
		}
		rivals, err := bot.NewGroup(setup.BotsBySlot(), seed)
		if err != nil {
			t.Fatal(err)
		}
		for w := m.World; !m.Over(); {
			snake := w.Players[0].Snake
			head := snake.Head.Position()
			goal := slices.MaxFunc(w.Raspberries, func(a, b *components.Thing) int {
				return wants(w, a, w.Board.Distance(head, a.Position())) - wants(w, b, w.Board.Distance(head, b.Position()))
			}).Position()
			ways := slices.DeleteFunc(slices.Clone(components.Directions[:]), func(d components.Direction) bool {
				return d == snake.Heading().Opposite() || !w.Board.Contains(head.Step(d))
			})
			m.Step(rivals.Commands(w, []components.Command{{Direction: slices.MinFunc(ways, func(a, b components.Direction) int {
				return w.Board.Distance(head.Step(a), goal) - w.Board.Distance(head.Step(b), goal)
			})}}))
		}
		points += m.World.Players[0].Score.Points
	}
	return points
}

// winnable leaves a raspberry to a rival who is nearer to it.
func winnable(w *components.World, raspberry *components.Thing, distance int) int {
	for _, rival := range w.Snakes {
		if rival.Player.Slot != 0 && w.Board.Distance(rival.Head.Position(), raspberry.Position()) < distance {
			return -100 - distance
		}
	}
	return -distance
}

func TestThinTwistsRewardChoosingWell(t *testing.T) {
	for _, test := range []struct {
		twist        twists.Twist
		wise, simple map[string]appeal
	}{
		{twists.Flavours, map[string]appeal{"value by distance": bestValue}, map[string]appeal{"nearest": nearest, "most valuable": mostValuable}},
		{twists.Magnet, map[string]appeal{"winnable": winnable, "thickest cluster": thickestCluster}, map[string]appeal{"nearest": nearest}},
	} {
		bestSimple := 0
		for name, wants := range test.simple {
			points := pointsOf(t, Setup(test.twist), wants)
			t.Logf("%s, %s: %d", test.twist.ID, name, points)
			bestSimple = max(bestSimple, points)
		}
		for name, wants := range test.wise {
			points := pointsOf(t, Setup(test.twist), wants)
			if t.Logf("%s, %s: %d", test.twist.ID, name, points); points*100 < bestSimple*105 {
				t.Errorf("in %s, going for the %s gains under 5%% on %d", test.twist.ID, name, bestSimple)
			}
		}
	}
}
