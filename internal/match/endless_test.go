package match_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/match/matchtest"
	"snake/systems/modes"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

var (
	mixes    = flag.Int("mixes", 200, "how many seeded mixes to play for rounds that never end")
	firstMix = flag.Int("first-mix", 0, "the seed of the first of those mixes")
)

const (
	mixSteps = 800
	// longestAbsence is how long the board may be without a snake: the time in which one settles for the least room.
	longestAbsence = 20 * time.Second
	// longestFamine is how many steps on end there may be no food within reach. A hungry snake that
	// fills the board takes 100 to starve, and 200 if it has a shield.
	longestFamine = 220
	// entitiesPerCell bounds what a step has to work through.
	entitiesPerCell = 6
)

func TestNoMixIsEndless(t *testing.T) {
	t.Parallel()
	for seed := range *mixes {
		goesSomewhere(t, randomMix(uint64(*firstMix+seed)), mixSteps)
	}
}

func TestRoundsThatWereEndless(t *testing.T) {
	t.Parallel()
	four := slices.Repeat([]string{"normal"}, 4)
	for name, c := range map[string]struct {
		mode   modes.Mode
		level  *components.Terrain
		bots   []string
		twists []twists.Twist
		ends   bool
	}{
		"the arena closes on solid rock":  {modes.Multi, drawnLevel(rock), []string{"hard"}, []twists.Twist{twists.Shrink.With(4, 4)}, true},
		"a lock under a phantom's trail":  {modes.Single, nil, []string{"normal"}, []twists.Twist{twists.Keys, twists.Trail, twists.Phantom}, false},
		"a portal leads into a last room": {modes.Zen, drawnLevel(oneWay), four, []twists.Twist{twists.Portals, twists.Phantom}, false},
		"phantoms cover the board":        {modes.LightCycles, nil, four, []twists.Twist{twists.Phantom}, true},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(12) {
				setup := match.Default(c.mode).With(c.twists...)
				setup.Board, setup.Level, setup.Seats, setup.Seed = sized(12, 10), c.level, match.Seats(0, c.bots...), seed
				if over := goesSomewhere(t, setup, mixSteps); c.ends && !over {
					t.Errorf("%s goes on", matchtest.Describe(setup))
				}
			}
		})
	}
}

// randomMix is three to six twists on a small board, so that it fills, shrinks and ages in few steps.
func randomMix(seed uint64) match.Setup {
	dice := rand.New(rand.NewPCG(seed, 2))
	bases := []modes.Mode{modes.Multi, modes.Multi, modes.Multi, modes.Single, modes.Zen, modes.LightCycles, modes.Battlesnake}
	setup := match.Default(bases[dice.IntN(len(bases))])
	setup.Seed, setup.Speed, setup.Board = seed, 2+dice.IntN(4), sized(6+dice.IntN(8), 6+dice.IntN(6))
	setup.Raspberries = []int{1, 1, 2, 3, match.MaxRaspberries}[dice.IntN(5)]
	if dice.IntN(3) > 0 {
		setup.Level = drawnLevel(roomyLevels[dice.IntN(len(roomyLevels))])
	}
	bots := make([]string, []int{1, 2, 4}[dice.IntN(3)])
	for i := range bots {
		bots[i] = []string{"easy", "normal", "normal", "hard"}[dice.IntN(4)]
	}
	setup.Seats = match.Seats(0, bots...)
	all, wanted := twists.All(), len(setup.Twists)+3+dice.IntN(4)
	for _, i := range dice.Perm(len(all)) {
		twist := all[i]
		if twist.ID == twists.Shrink.ID {
			twist = twist.With(4+dice.IntN(8), 2+dice.IntN(5))
		}
		if with := setup.With(twist); len(setup.Twists) < wanted && with.Check() == nil {
			setup = with
		}
	}
	return setup
}

// goesSomewhere checks that a setup does not get stuck, and reports whether it ended.
func goesSomewhere(t *testing.T, setup match.Setup, steps int) bool {
	t.Helper()
	var watch progress
	return playWatched(t, setup, steps, func(w *components.World) error {
		return cmp.Or(watch.snakeAbout(w), watch.foodToBeHad(w), boundedWork(w), cleanReturns(w))
	})
}

// playWatched lets bots play a setup, checks it after each step, and reports whether it ended.
func playWatched(t *testing.T, setup match.Setup, steps int, check func(*components.World) error) bool {
	t.Helper()
	game, err := match.New(setup, nil)
	crew, noCrew := bot.NewGroup(setup.BotsBySlot(), setup.Seed)
	if err := cmp.Or(err, noCrew); err != nil {
		t.Fatalf("%s: %v", matchtest.Describe(setup), err)
	}
	for w := game.World; w.Round.Step < steps && !game.Over(); {
		game.Step(crew.Commands(w, nil))
		if err := check(w); err != nil {
			t.Errorf("%s, step %d: %v\n%s", matchtest.Describe(setup), w.Round.Step, err, systemstest.Draw(w))
			break
		}
	}
	return game.Over()
}

// progress remembers when a round last had what it needs to go on.
type progress struct {
	lastSnake time.Duration
	lastFood  int
}

func (p *progress) snakeAbout(w *components.World) error {
	if len(w.Snakes) > 0 {
		p.lastSnake = w.Round.Elapsed
	}
	if w.Round.Elapsed-p.lastSnake > longestAbsence {
		return errors.New("no snake is on the board, and none comes")
	}
	return nil
}

func (p *progress) foodToBeHad(w *components.World) error {
	if len(w.Snakes) == 0 || w.Supply.Raspberries == 0 {
		p.lastFood++ // the first is for snakeAbout to judge
	}
	if w.Round.Step-p.lastFood > 10 && foodWithinReach(w) {
		p.lastFood = w.Round.Step
	}
	if w.Round.Step-p.lastFood > longestFamine {
		return errors.New("no food can be had, and the round goes on")
	}
	return nil
}

func foodWithinReach(w *components.World) bool {
	return slices.ContainsFunc(w.Players, func(player *components.Player) bool {
		return player.Snake != nil && len(foodFor(w, player.Snake)) > 0
	})
}

// foodFor is the lasting food that a snake can walk to. It trusts nothing that the systems have worked out.
// Bodies move on or die, so only walls stop it, but food that lies under a solid body does not count.
func foodFor(w *components.World, snake *components.Snake) (food []*components.Thing) {
	seen := make([]bool, w.Board.Cells())
	for queue := []components.Position{snake.Head.Position()}; len(queue) > 0; queue = queue[1:] {
		for _, heading := range components.Directions {
			at := w.Board.Next(queue[0], heading)
			if !w.Board.Contains(at) || seen[w.Board.Index(at)] || hasWall(w, at) {
				continue
			}
			if traits := w.Board.Traits(at); traits.Has(components.IsEdible) && !traits.Has(components.IsSolid|components.IsFleeting) {
				food = append(food, w.Board.Find(at, components.IsEdible))
			}
			seen[w.Board.Index(at)], queue = true, append(queue, at)
		}
	}
	return food
}

func hasWall(w *components.World, at components.Position) bool {
	for thing := range w.Board.Things(at) {
		if thing.IsWall() {
			return true
		}
	}
	return false
}

func boundedWork(w *components.World) error {
	if work := w.ECS.Len() + len(w.Board.PathChanges); work > entitiesPerCell*w.Board.Cells() {
		return fmt.Errorf("a step has %d things to work through, on %d cells", work, w.Board.Cells())
	}
	return nil
}

// cleanReturns holds that a snake comes back on no item, and with a move that it survives.
func cleanReturns(w *components.World) error {
	for spawned := range w.Happened(components.Spawned) {
		snake := spawned.Snake
		if snake != snake.Player.Snake {
			continue
		}
		for part := range snake.Parts() {
			for thing := range w.Board.Things(part.Position()) {
				if thing.Snake == nil {
					return fmt.Errorf("player %d is back on an item at %v", snake.Player.Slot, part.Position())
				}
			}
		}
		if w.Board.Traits(w.Board.Next(snake.Head.Position(), snake.Heading())).Has(components.IsSolid) {
			return fmt.Errorf("player %d is back with something solid ahead", snake.Player.Slot)
		}
	}
	return nil
}
