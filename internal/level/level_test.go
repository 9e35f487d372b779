package level

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// playOn has bots play a level, and holds the invariants after every step.
func playOn(t *testing.T, l *Level, bots, steps int) *match.Match {
	t.Helper()
	return playEach(t, l, bots, steps, func(*components.World) {})
}

func playEach(t *testing.T, l *Level, bots, steps int, afterStep func(*components.World)) *match.Match {
	t.Helper()
	names := slices.Repeat([]string{bot.Hard.ID}, bots)
	setup := l.Apply(match.Default(modes.Multi))
	setup.Seats = match.Seats(0, names...)
	round, err := match.New(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	group, err := bot.NewGroup(names, 1)
	if err != nil {
		t.Fatal(err)
	}
	for range steps {
		round.Step(group.Commands(round.World, nil))
		if err := systemstest.Check(round.World); err != nil {
			t.Fatalf("step %d: %v", round.World.Round.Step, err)
		}
		afterStep(round.World)
	}
	return round
}

func TestWarpsAndEdgesLeadWhereTheyShould(t *testing.T) {
	file := parsed(t, "a.level", `
		####.#####
		#........#
		#.AA..B..#
		#.AA......
		#.....AA.#
		#.b...AA.#
		#>.......#
		####.#####`)
	board := playOn(t, &file.Level, 1, 0).World.Board
	type at = components.Position
	for _, c := range []struct {
		from    at
		heading components.Direction
		want    at
	}{
		{at{X: 1, Y: 2}, components.Right, at{X: 8, Y: 4}},
		{at{X: 1, Y: 3}, components.Right, at{X: 8, Y: 5}},
		{at{X: 3, Y: 1}, components.Down, at{X: 7, Y: 6}},
		{at{X: 8, Y: 5}, components.Left, at{X: 1, Y: 3}},
		{at{X: 6, Y: 6}, components.Up, at{X: 2, Y: 1}},
		{at{X: 5, Y: 2}, components.Right, at{X: 2, Y: 5}},
		{at{X: 1, Y: 5}, components.Right, at{X: 2, Y: 5}}, // an exit leads nowhere
		{at{X: 4, Y: 0}, components.Up, at{X: 4, Y: 7}},
	} {
		if got := board.Next(c.from, c.heading); got != c.want {
			t.Errorf("%v from %v leads to %v, want %v", c.heading, c.from, got, c.want)
		}
	}
}

func TestNothingIsPlacedWhereNoSnakeCanGo(t *testing.T) {
	file := parsed(t, "a.level", `
		######################
		#>.......#...........#
		#........#...........#
		#........#...........#
		#........#...........#
		#........#...........#
		######################`)
	wantLeftRoom := func(w *components.World) {
		things := slices.Clone(w.Food)
		for _, snake := range w.Snakes {
			things = append(things, snake.Head)
		}
		for _, thing := range things {
			if thing.Position().X > 8 {
				t.Fatalf("step %d: something is at %v", w.Round.Step, thing.Position())
			}
		}
	}
	wantLeftRoom(playOn(t, &file.Level, 3, 0).World)
	playEach(t, &file.Level, 3, 120, wantLeftRoom)
}

func TestALevelOpensInEveryModeAndWithEveryTwist(t *testing.T) {
	file, err := BuiltIn()[27].Read() // it has a twist, rivals and the strictest goal
	if err != nil {
		t.Fatal(err)
	}
	var setups []match.Setup
	for _, mode := range modes.All() {
		setups = append(setups, match.Default(mode))
	}
	for _, twist := range twists.All() {
		setups = append(setups, match.Default(modes.Single).With(twist))
	}
	for _, setup := range setups {
		setup = file.Apply(setup)
		setup.Seats = match.Seats(4, "easy", "easy", "easy", "easy")
		if _, err := match.New(setup, nil); err != nil {
			t.Errorf("%s: %v", setup.Key(), err)
		}
	}
}

func TestTheHeaderBecomesRulesUnlessTheSetupHasItsOwn(t *testing.T) {
	setup := parsed(t, "a.level", sample).Apply(match.Default(modes.Single).With(twists.Timer.With(5)))
	if got, want := fmt.Sprint(setup.Twists), "[lives=2 phantom target=15 timer=5 wrap]"; got != want {
		t.Errorf("twists are %s, want %s", got, want)
	}
	if setup.Speed != 9 || setup.Raspberries != 4 || !slices.Equal(setup.Seats, match.Seats(1, "easy", "hard")) {
		t.Errorf("setup is %s", setup.Key())
	}
}

func TestSixBotsPlayEveryNibblesLevel(t *testing.T) {
	folder := os.Getenv("SNAKE_NIBBLES_LEVELS")
	if folder == "" {
		t.Skip("set SNAKE_NIBBLES_LEVELS to the folder of GNOME Nibbles' levels")
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*.gnl"))
	if len(paths) == 0 {
		t.Fatalf("no .gnl file in %s", folder)
	}
	for _, path := range paths {
		t.Run(stem(path), func(t *testing.T) {
			file, err := Read(path)
			if err != nil {
				t.Fatal(err)
			}
			if err := file.Playable(); err != nil {
				t.Fatal(err)
			}
			for _, player := range playOn(t, &file.Level, 6, 1000).World.Players {
				if player.Score.Points == 0 {
					t.Errorf("bot %d ate nothing", player.Slot)
				}
			}
		})
	}
}

func TestASnakeUnrollsFromANibblesStart(t *testing.T) {
	for path, segments := range map[string]int{"a.gnl": 0, "a.level": 2} {
		start := map[string]string{"a.gnl": "p", "a.level": ">"}[path]
		file := parsed(t, path, "......\n..."+start+"..\n......\n......\n")
		snake := playOn(t, &file.Level, 1, 0).World.Snakes[0]
		if snake.Body.Len() != segments || snake.Length() != 3 {
			t.Errorf("%s: %d segments of a length of %d are laid out", path, snake.Body.Len(), snake.Length())
		}
	}
}
