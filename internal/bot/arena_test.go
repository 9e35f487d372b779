package bot_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
)

var arenaGames = flag.Int("arena-games", 0, "check Arena's tuning with so many games; 200 give steady lives")

// visitor is a model person in the first seat of a round.
type visitor struct {
	*table
	person
	player *components.Player
	dice   *rand.Rand
}

func visit(t *testing.T, mode modes.Mode, who person, seed int) visitor {
	setup := match.Default(mode)
	g := seat(t, setup, uint64(seed), setup.BotsBySlot()...)
	return visitor{g, who, g.World.Players[0], rand.New(rand.NewPCG(uint64(seed), 0))}
}

// playUntil reports whether something happened before the time was up.
func (v visitor) playUntil(limit time.Duration, happened func() bool) bool {
	for !happened() && !v.Over() && v.World.Round.Elapsed < limit {
		commands := v.group.Commands(v.World, nil)
		if snake := v.player.Snake; snake != nil {
			commands = append(commands, components.Command{Direction: v.move(v.World, snake, v.dice)})
		}
		v.Step(commands)
	}
	return happened()
}

func (v visitor) hasCrashed() bool { return v.player.Life.Deaths > 0 }

// leads ignores the first minute, in which all are much the same length.
func (v visitor) leads() bool {
	longer := func(snake *components.Snake) bool { return snake.Length() > v.player.Length() }
	return v.World.Round.Elapsed > time.Minute && v.player.Snake != nil && !slices.ContainsFunc(v.World.Snakes, longer)
}

func needArenaGames(t *testing.T) {
	if *arenaGames == 0 {
		t.Skip("it takes minutes: give -arena-games")
	}
}

func TestAFirstLifeInArenaLastsAMinuteOrTwo(t *testing.T) {
	needArenaGames(t)
	for _, who := range []person{beginner, middling, skilled} {
		var lives []time.Duration
		var scores []int
		for seed := range *arenaGames {
			arena, single := visit(t, modes.Arena, who, seed), visit(t, modes.Single, who, seed)
			arena.playUntil(3*time.Minute, arena.hasCrashed)
			single.playUntil(time.Hour, single.hasCrashed)
			lives, scores = append(lives, arena.World.Round.Elapsed), append(scores, single.points(0))
		}
		slices.Sort(lives)
		slices.Sort(scores)
		median := lives[len(lives)/2]
		t.Logf("%s, who scores %d in Single player: %v, with quartiles %v and %v", who.name, scores[len(scores)/2], median, lives[len(lives)/4], lives[len(lives)*3/4])
		if who == middling && (median < time.Minute || median > 2*time.Minute) {
			t.Errorf("a middling player's first life lasts %v", median)
		}
	}
}

func TestArenasTopPlaceCanBeTaken(t *testing.T) {
	needArenaGames(t)
	for _, who := range []person{middling, skilled} {
		taken := 0
		for seed := range *arenaGames {
			if arena := visit(t, modes.Arena, who, seed); arena.playUntil(10*time.Minute, arena.leads) {
				taken++
			}
		}
		t.Logf("%s takes it within ten minutes in %d of %d games", who.name, taken, *arenaGames)
		if taken == 0 || who == skilled && taken < *arenaGames/2 {
			t.Errorf("that is too seldom")
		}
	}
}

func TestNoBotReachesAPersonInArenasFirstTwoSeconds(t *testing.T) {
	for seed := range 20 {
		v := visit(t, modes.Arena, beginner, seed)
		for _, snake := range v.World.Snakes {
			if apart := v.World.Board.Distance(snake.Head.Position(), v.player.Snake.Head.Position()); snake.Player != v.player && apart <= 2*v.World.Beat.Steps(2*time.Second) {
				t.Errorf("seed %d: a bot starts %d moves away", seed, apart)
			}
		}
	}
}
