package bot_test

import (
	"testing"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
	"snake/systems/twists/kit"
)

// scores fails unless each bot has so many points within so many steps, and lives.
func scores(t *testing.T, points, steps int, board string, rules []systems.System, players ...bot.Bot) {
	t.Helper()
	for _, player := range players {
		g := systemstest.New(t, board, systems.Core(rules...)...)
		crew := groupOf(t, 1, player.ID)
		for g.Round.Step < steps && !g.Round.Over() && g.Players[0].Score.Points < points {
			g.Step(crew.Commands(g.World, nil)...)
		}
		if got := g.Players[0].Score.Points; got < points || g.Round.Over() {
			t.Errorf("%s has %d points at step %d\n%s", player.ID, got, g.Round.Step, systemstest.Draw(g.World))
		}
	}
}

const openField = `
	. . . . . . . . .
	. . . . . . . . .
	> > A . . . * . .
	. . . . . . . . .
	. . . . . . . . .`

func TestBotsTakeFoodFromItsOpenSide(t *testing.T) {
	fromBehind := kit.AtOpening(func(w *components.World) {
		w.SetWays(w.Raspberries[0], components.Ways{In: components.Left.Only(), Out: components.AllHeadings})
	})
	scores(t, 1, 8, openField, []systems.System{fromBehind}, bot.Normal, bot.Hard)
}

func TestBotsPlanRoundACellThatSteers(t *testing.T) {
	backwards := kit.AtOpening(func(w *components.World) {
		w.SetWays(w.SpawnItem(components.Position{X: 3, Y: 2}, "arrow", 0), components.Ways{In: components.AllHeadings, Out: components.Left.Only()})
	})
	for _, player := range []bot.Bot{bot.Normal, bot.Hard} {
		g := systemstest.New(t, openField, systems.Core(backwards)...)
		if move := player.NewAdviser().Move(g.World, g.Snakes[0], time.Time{}); move == components.Right {
			t.Errorf("%s enters a cell with no way on", player.ID)
		}
	}
}

func TestBotsRunErrands(t *testing.T) {
	roundACorner := kit.AtOpening(func(w *components.World) {
		w.RemoveItem(w.Raspberries[0])
		twists.PlaceCrate(w, components.Position{X: 4, Y: 1})
		twists.PlaceCrateTarget(w, components.Position{X: 6, Y: 3})
	})
	scores(t, 5, 16, openField, append(twists.CrateRules(), roundACorner), bot.Normal, bot.Hard)
}

func TestBotsDoNotFollowACrateIntoADeadEnd(t *testing.T) {
	inACorridor := kit.AtOpening(func(w *components.World) {
		twists.PlaceCrate(w, components.Position{X: 3, Y: 1})
		twists.PlaceCrateTarget(w, components.Position{X: 7, Y: 1})
	})
	scores(t, 1, 120, `
		. . . # # . . .
		> > A . . # . .
		. . . # # . . .
		. . . . . . . *
		. . . . . . . .`, append(twists.CrateRules(), inACorridor), bot.Normal, bot.Hard)
}

func TestBotsCountOnNoCorridorThatIsClaimed(t *testing.T) {
	const board = `
		. . . # # # # . . . . .
		> > A . . . . . * . . .
		. . . # # # # . . . . .
		. . . . . . . . . . . .
		. . . . . . . . . . . .
		. . . . . . . . . . . .
		. . . . . . . . . . . .
		. . . . . . . . . . . .`
	for _, player := range []bot.Bot{bot.Normal, bot.Hard} {
		for claimed, goesIn := range map[int]bool{6: false, 11: true} {
			g := systemstest.New(t, board, systems.Core()...)
			components.Attach(g.World, g.Items[0].Entity, components.ClaimType, components.Claim{Cells: []components.Position{{X: claimed, Y: 1}}})
			if move := player.NewAdviser().Move(g.World, g.Snakes[0], time.Time{}); move == components.Right != goesIn {
				t.Errorf("with a claim in column %d, %s goes %v", claimed, player.ID, move)
			}
		}
	}
}

func TestABotLeavesTheTurnToACellThatSteers(t *testing.T) {
	g := systemstest.New(t, openField, systems.Core()...)
	g.SetWays(g.SpawnItem(g.Snakes[0].Head.Position(), "arrow", 0), components.Ways{In: components.AllHeadings, Out: components.Down.Only()})
	if move := groupOf(t, 1, bot.Hard.ID).Commands(g.World, nil)[0].Direction; move != components.Right {
		t.Errorf("it turns %v itself", move)
	}
}
