package replay

import (
	"cmp"
	"errors"
	"flag"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

var recordMissing = flag.Bool("record", false, "record a game of each mode, twist and changed rule that has none")

const (
	recordedGames = "testdata/games"
	recordCommand = "go test ./internal/replay -run Recorded -record"
	recordedSteps = 1200
)

// catalogue has a setup for each mode, and for each twist one alone, one in a
// crowd, and one with its least numbers.
func catalogue() map[string]match.Setup {
	setups := map[string]match.Setup{}
	for _, mode := range modes.All() {
		setups["mode-"+mode.ID] = match.Default(mode)
	}
	for _, twist := range twists.All() {
		alone, crowd := match.Default(modes.Pocket).With(twist), match.Default(modes.Multi).With(twist)
		crowd.Board, crowd.Raspberries = components.Size{Width: 24, Height: 18}, 4
		crowd.Seats = match.Seats(0, bot.Easy.ID, bot.Easy.ID, bot.Normal.ID, bot.Normal.ID)
		setups["twist-"+twist.ID+"-alone"], setups["twist-"+twist.ID+"-crowd"] = alone, crowd
		// Bots escape some rules, such as hunger, at their usual numbers.
		var least []int
		for _, param := range twist.Params {
			least = append(least, param.Min)
		}
		if len(least) > 0 {
			setups["twist-"+twist.ID+"-least"] = crowd.With(twist.With(least...))
		}
	}
	level := fourSnakes()
	level.Level = &components.Terrain{
		Name: "Gates", Size: level.Board, Wraps: true,
		Starts: []components.Pose{{At: components.Position{X: 4, Y: 4}, Heading: components.Down}},
	}
	for y := range level.Board.Height {
		at, exit := components.Position{X: 12, Y: y}, components.Position{X: 2, Y: y}
		if y%3 != 0 {
			level.Level.Walls = append(level.Level.Walls, at)
			continue
		}
		warp := components.Warp{Exits: [4]components.Position{exit, exit, exit, exit}, Beyond: y%2 == 0}
		level.Level.Gates = append(level.Level.Gates, components.Gate{At: at, Pair: 1 + y/3, Warp: &warp})
	}
	setups["level"] = level
	return setups
}

// Players' replays break when these do. docs/replay-format.md says how to change a rule's outcome.
func TestRecordedGamesStillPlay(t *testing.T) {
	setups := catalogue()
	maps.Copy(setups, changedRules())
	for name, setup := range setups {
		path := filepath.Join(recordedGames, name+Extension)
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		t.Run("new/"+name, func(t *testing.T) {
			if !*recordMissing {
				t.Skipf("no game is recorded yet: run %s", recordCommand)
			}
			setup.Seed = cmp.Or(setup.Seed, 1)
			if err := errors.Join(os.MkdirAll(recordedGames, 0o755), os.WriteFile(path, record(setup, recordedSteps).Replay().Bytes(), 0o644)); err != nil {
				t.Fatal(err)
			}
		})
	}
	for _, path := range must(filepath.Glob(filepath.Join(recordedGames, "*"+Extension))) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			r, err := ReadFile(path)
			if err == nil {
				_, err = r.Check(nil)
			}
			if err != nil {
				t.Errorf("%v\nIf this rule has never been released, delete %s and run %s\nIf it has, see \"Changing a rule\" in docs/replay-format.md", err, path, recordCommand)
			}
		})
	}
}
