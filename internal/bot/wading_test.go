package bot_test

import (
	"testing"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// swampy has damage on the given cells, by their numbers as text is read, and on no others.
func swampy(t *testing.T, board string, health int, damage int16, cells ...int) *systemstest.Game {
	t.Helper()
	noPools := systemstest.Loaded(systemstest.Dice{"pool": components.NoChoice})
	g := systemstest.New(t, board, systems.Core(append(twists.Rules(twists.Swamp), noPools)...)...)
	g.HungerOf(g.Players[0]).Left = health
	for _, cell := range cells {
		g.Ground().Damage[cell] = damage
	}
	return g
}

func TestBotsWeighDamageAgainstTheWayRound(t *testing.T) {
	const board = `
		> > A . . * .
		. . . . . . .
		. . . . . . .
		. . . . . . .`
	deep := []int{3, 4, 10, 11, 17, 18}
	for name, c := range map[string]struct {
		health int
		damage int16
		cells  []int
		wades  bool
	}{
		"a short way round":           {100, 14, []int{3, 4}, false},
		"a long way round":            {100, 5, deep, true},
		"the same, with no health":    {10, 5, deep, false},
		"ground that kills outright":  {100, 100, deep, false},
		"ground that heals is no bar": {10, -14, deep, true},
	} {
		for _, player := range []bot.Bot{bot.Normal, bot.Hard} {
			g, adviser, waded := swampy(t, board, c.health, c.damage, c.cells...), player.NewAdviser(), false
			for len(g.Raspberries) > 0 && len(g.Snakes) > 0 && g.Round.Step < 12 {
				move := adviser.Move(g.World, g.Snakes[0], time.Time{})
				waded = waded || g.DamageAt(g.Snakes[0].Head.Position().Step(move)) != 0
				g.Step(components.Command{Direction: move})
			}
			if waded != c.wades || len(g.Raspberries) > 0 {
				t.Errorf("%s, %s: waded is %v, and the board\n%s", name, player.ID, waded, systemstest.Draw(g.World))
			}
		}
	}
}

func TestWithNoFoodBotsLeaveTheSwampByTheShortestWay(t *testing.T) {
	for _, player := range []bot.Bot{bot.Normal, bot.Hard} {
		g := swampy(t, `
			> > A . . .
			. . . . . .
			. . . . . .
			. . . . . .`, 20, 14, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)
		if move := player.NewAdviser().Move(g.World, g.Snakes[0], time.Time{}); move != components.Down {
			t.Errorf("%s goes %v", player.ID, move)
		}
	}
}
