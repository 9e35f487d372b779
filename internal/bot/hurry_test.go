package bot_test

import (
	"cmp"
	"flag"
	"slices"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

var boostGames = flag.Int("boost-games", 0, "play so many games of every row of TestBoostingPays, in place of a few of the first")

func TestABotHurriesOnlyWhereItIsSafeAndPays(t *testing.T) {
	for name, c := range map[string]struct {
		board   string
		hurries bool
	}{
		"to win a race": {hurries: true, board: `
			. . . . . . . . . . . .
			. . . . . . . . . . . .
			> > A . . . . . * . . .
			. . . . . . . . . . . .
			. . . . . . . . . . . .
			. . . . . . . . . . . .
			. . . . . . . . . . B <`},
		"not for a meal that it has anyway": {board: `
			. . . . . . . . . . . .
			. . . . . . . . . . . .
			> > A . . * . . . . . .
			. . . . . . . . . . . .
			. . . . . . . . . . . .
			. . . . . . . . . . B <`},
		"not into a wall": {board: `
			. . # . . . . . . . . .
			> > A . # . * . . . . .
			. . # . . . . . . . . .
			. . . . . . . . . . . .
			. . . . . . . . . . . .
			. . . . . . . . B < . .`},
		"not to where a rival may be": {board: `
			. . . . . . . .
			. . . . . . . .
			> > A . * . . .
			. . . . B < . .
			. . . . . . . .`},
	} {
		for _, id := range []string{"normal", "hard"} {
			g := systemstest.New(t, c.board, systems.Core(twists.Rules(twists.Boost)...)...)
			if command := groupOf(t, 1, id).Commands(g.World, nil)[0]; (command.Action == components.Press) != c.hurries {
				t.Errorf("%s, %s: its command is %+v", name, id, command)
			}
		}
	}
}

func TestABotHurriesAcrossARivalsWay(t *testing.T) {
	for id, board := range map[string]string{
		"normal": `
			. . . . * . . . .
			. . . . . . . . .
			> B . . . . . . .
			. . . . . . . . .
			. . . . A . . . .
			. . . . ^ . . . .`,
		"hard": `
			> > > B . . . . . . . .
			# # # # # . . . . . . .
			> > > > > A . . . . . .
			^ . . . . . . . . . . .
			^ . . . . . . . . . . .
			^ . . . . . . . . . . .`,
	} {
		g := systemstest.New(t, board, systems.Core(twists.Rules(twists.Boost, twists.Survivor, withoutHaste(1))...)...)
		if command := groupOf(t, 1, id).Commands(g.World, nil)[0]; command.Action != components.Press || command.Direction != up {
			t.Errorf("%s: its command is %+v", id, command)
		}
	}
}

func TestABotKeepsClearOfARivalWhoHurries(t *testing.T) {
	for _, id := range []string{"normal", "hard"} {
		g := systemstest.New(t, `
			. . . . . . . .
			. . . . . . . .
			> > A * . B < <
			. . . . . . . .
			. . . . . . . .`, systems.Core(twists.Rules(twists.Boost)...)...)
		g.Players[1].Control.Holding = true
		if command := groupOf(t, 1, id).Commands(g.World, nil)[0]; command.Direction == right {
			t.Errorf("%s went for the raspberry", id)
		}
	}
}

// withoutHaste keeps the players in every second slot, from the given one, from boosting.
func withoutHaste(first int) twists.Twist {
	return twists.Twist{ID: "without-haste", Systems: func(twists.Params) []systems.System {
		return []systems.System{{Phase: systems.Judge, Run: func(w *components.World) {
			for slot := first; slot < len(w.Players); slot += 2 {
				components.Attach(w, w.Players[slot].Entity, components.HasteType, components.Haste{})
			}
		}}}
	}}
}

func TestBoostingPays(t *testing.T) {
	games, boosters := cmp.Or(*boostGames, 6), []string{"normal", "hard"}
	for row, c := range []struct {
		setup  match.Setup
		snakes int
		gains  []string // the bots that win more for it; the others only must not die of it
	}{
		{match.Default(modes.Multi).With(twists.Timer.With(60)), 4, boosters},
		{match.Default(modes.Party), 4, boosters},
		{match.Default(modes.Battlesnake), 2, boosters},
		{match.Default(modes.LightCycles), 4, nil},
		{match.Default(modes.Royale), 8, []string{"hard"}},
	} {
		if row > 0 && *boostGames == 0 {
			break
		}
		for _, id := range boosters {
			var wins, points [2]int // of those who boost, and of the others
			hurried, fatal := 0, 0
			for seed := range games {
				g := seat(t, c.setup.With(twists.Boost, withoutHaste(1-seed%2)), uint64(seed), slices.Repeat([]string{id}, c.snakes)...)
				for !g.Over() && g.World.Round.Step < 5000 {
					g.play(1)
					for _, snake := range g.World.Snakes {
						hurried += max(snake.Body.Moves-1, 0)
					}
					for died := range g.World.Happened(components.Died) {
						fatal += max(died.Snake.Body.Moves-1, 0)
					}
				}
				for slot, player := range g.World.Players {
					points[(slot+seed)%2] += player.Score.Points
					if player.Score.Winner {
						wins[(slot+seed)%2]++
					}
				}
			}
			t.Logf("%s, %s: wins %v, points %v; %d of %d second moves were fatal", c.setup.Mode, id, wins, points, fatal, hurried)
			if slices.Contains(c.gains, id) && wins[0] <= wins[1] || fatal > hurried/1000 {
				t.Errorf("%s, %s: boosting does not pay", c.setup.Mode, id)
			}
		}
	}
}
