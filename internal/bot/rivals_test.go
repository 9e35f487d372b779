package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

var rivals = []string{"easy", "normal", "hard"}

// table is a match and its group.
type table struct {
	*match.Match
	group    *bot.Group
	commands []components.Command
}

func seat(t testing.TB, setup match.Setup, seed uint64, bots ...string) *table {
	t.Helper()
	setup.Seed, setup.Seats = seed, match.Seats(0, bots...)
	m, err := match.New(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	return &table{Match: m, group: groupOf(t, seed, bots...)}
}

func groupOf(t testing.TB, seed uint64, bots ...string) *bot.Group {
	t.Helper()
	group, err := bot.NewGroup(bots, seed)
	if err != nil {
		t.Fatal(err)
	}
	return group
}

func (g *table) play(steps int) *table {
	for ; steps > 0 && !g.Over(); steps-- {
		g.commands = g.group.Commands(g.World, g.commands[:0])
		g.Step(g.commands)
	}
	return g
}

func (g *table) points(slot int) int { return g.World.Players[slot].Score.Points }

func onBoard(mode modes.Mode, width, height int) match.Setup {
	setup := match.Default(mode)
	setup.Board = components.Size{Width: width, Height: height}
	return setup
}

func TestEachRivalBeatsTheOneBelow(t *testing.T) {
	const duels = 100
	for rank := 1; rank < len(rivals); rank++ {
		wins := 0
		for seed := range duels {
			slot := seed % 2
			bots := slices.Insert([]string{rivals[rank-1]}, slot, rivals[rank])
			if seat(t, match.Default(modes.Battlesnake), uint64(seed), bots...).play(5000).World.Players[slot].Score.Winner {
				wins++
			}
		}
		if wins < duels*80/100 {
			t.Errorf("%s won %d of %d duels against %s", rivals[rank], wins, duels, rivals[rank-1])
		}
	}
}

func TestAFreshGroupTakesOverExactly(t *testing.T) {
	setup := onBoard(modes.Multi, 70, 70).With(twists.Portals, twists.Walls, twists.Twin, twists.Hunger, twists.Mines)
	setup.Raspberries = 2
	kept, resumed := seat(t, setup, 3, rivals...), seat(t, setup, 3, rivals...)
	for step := range 400 {
		resumed.group = groupOf(t, 3, rivals...)
		if kept.play(1).Hash() != resumed.play(1).Hash() {
			t.Fatalf("step %d: the kept group moved %v, a fresh one %v", step, kept.commands, resumed.commands)
		}
	}
}

func TestALoneHardNearlyFillsTheBoard(t *testing.T) {
	for seed := range uint64(5) {
		g := seat(t, onBoard(modes.Single, 12, 12), seed, "hard").play(50_000)
		if length := g.World.Players[0].Length(); !g.Over() || length < 130 {
			t.Errorf("seed %d: %s at length %d of 144", seed, g.World.Round.Outcome, length)
		}
	}
}

func TestEveryRivalScoresUnderEveryTwist(t *testing.T) {
	for _, twist := range twists.All() {
		for _, rival := range rivals {
			points := 0
			for seed := range uint64(2) {
				points += seat(t, match.Default(modes.Pocket).With(twist), seed, rival).play(200).points(0)
			}
			if least := map[string]int{"easy": 1, "normal": 4, "hard": 4}[rival]; points < least {
				t.Errorf("%s scored %d in two games of %s", rival, points, twist.ID)
			}
		}
	}
}

func TestFoodIsFoundAcrossAWideBoardThroughAOneWayWarp(t *testing.T) {
	const side = 200
	level := &components.Terrain{
		Size:   components.Size{Width: side, Height: side},
		Starts: []components.Pose{{At: components.Position{X: 90, Y: 10}, Heading: components.Down}},
		Gates: []components.Gate{{
			At: components.Position{X: 5, Y: 190}, Pair: 1, Warp: new(components.WarpTo(components.Position{X: 190, Y: 190})),
		}},
	}
	for y := range side {
		level.Walls = append(level.Walls, components.Position{X: side / 2, Y: y})
	}
	for _, rival := range rivals[1:] {
		setup := match.Default(modes.Arcade)
		setup.Level, setup.Raspberries = level, 0
		g := seat(t, setup, 1, rival)
		g.World.SpawnRaspberry(components.Position{X: 110, Y: 10})
		const shortest = 85 + 180 + 80 + 180
		if g.play(shortest*5/4).points(0) != 1 {
			t.Errorf("%s has not eaten; it is at %v", rival, g.Result().Snakes[0].Head)
		}
	}
}

func TestNamesIgnoreCaseAndAnUnknownOneListsTheRest(t *testing.T) {
	if found, err := bot.ByID(" Hard"); err != nil || found.ID != "hard" {
		t.Errorf("got %q, %v", found.ID, err)
	}
	if _, err := bot.NewGroup([]string{"", "tough"}, 1); err == nil || !strings.Contains(err.Error(), "easy, normal, hard") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkHard times one step of a group of hard bots, and of the rules, over rounds of 2,000 steps.
func BenchmarkHard(b *testing.B) {
	for _, c := range []struct{ bots, width, height int }{{1, 32, 24}, {8, 54, 36}, {30, 100, 64}, {1, 512, 512}, {256, 512, 512}} {
		b.Run(fmt.Sprintf("%d-on-%dx%d", c.bots, c.width, c.height), func(b *testing.B) {
			var g *table
			for step := 0; b.Loop(); step++ {
				if step%2000 == 0 {
					g = seat(b, onBoard(modes.Multi, c.width, c.height), uint64(step), slices.Repeat([]string{"hard"}, c.bots)...)
				}
				g.play(1)
			}
		})
	}
}
