package level

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/tiles"
	"snake/systems/twists"
)

const everyThing = `version: 2
name: All
goal: eat everything and reach the exit
puzzle: yes
par: 14 moves

##########
#~~>.*.!.#
#.=._.$.+#
#.8.6.2.4#
#'.).,.(.#
#.%....X.#
##########
`

func TestThingsAreWrittenAsTheyWereRead(t *testing.T) {
	sloppy := strings.NewReplacer("X", "x", "\n", " \r\n", "yes", "Yes", "everything and reach the exit", "ALL, then exit", "14 moves", "14moves").Replace(everyThing)
	if got := parsed(t, "a.level", sloppy).Text(); got != everyThing {
		t.Errorf("got\n%s", got)
	}
}

func TestALevelWithNoThingsIsStillOfVersionOne(t *testing.T) {
	if text := parsed(t, "a.level", "goal: 3\n....\n.>..\n....\n....").Text(); !strings.HasPrefix(text, "version: 1\n") {
		t.Errorf("got\n%s", text)
	}
}

func TestThingsTravelInASetup(t *testing.T) {
	setup := parsed(t, "a.level", everyThing).Apply(match.Default(modes.Single))
	data, _ := json.Marshal(setup)
	var stored match.Setup
	if err := json.Unmarshal(data, &stored); err != nil || !reflect.DeepEqual(stored.Level, setup.Level) {
		t.Fatalf("%v: it came back as %+v", err, stored.Level)
	}
	if len(stored.Level.Things) != 18 || !stored.IsPuzzle() {
		t.Errorf("it has %d things, and the task %+v", len(stored.Level.Things), stored.Level.Task)
	}
	stored.Level.Things[0].Tile = "plum"
	if _, err := match.New(stored, nil); err == nil || !strings.Contains(err.Error(), `does not know: "plum"`) {
		t.Errorf("with an unknown tile: %v", err)
	}
}

func TestATilesSystemsRunOnceWhenItsTwistIsOnToo(t *testing.T) {
	setup := parsed(t, "a.level", "#######\n#)....#\n#.....#\n#.>...#\n#######").Apply(match.Default(modes.Single))
	for _, setup := range []match.Setup{setup, setup.With(twists.Patrols)} {
		round, err := match.New(setup, nil)
		if err != nil {
			t.Fatal(err)
		}
		round.Step(nil)
		round.Step(nil)
		if !round.World.Board.Traits(components.Position{X: 2, Y: 1}).Has(components.IsSolid) {
			t.Errorf("with %v, the patrol has not walked one cell in two steps", setup.Twists)
		}
	}
}

func TestEveryTileHasItsSymbols(t *testing.T) {
	for _, kind := range tiles.All() {
		for heading := range components.Direction(len(kind.Symbols)) {
			tile, ok := ownTile(rune(Thing(kind, heading)))
			if got, gotHeading, _ := tile.Thing(); !ok || got.ID != kind.ID || gotHeading != heading {
				t.Errorf("%s heading %s is read as %s heading %s", kind.ID, heading, got.ID, gotHeading)
			}
		}
	}
}

func TestProblemsWithThings(t *testing.T) {
	room := func(header, row string) string {
		return header + "\n########\n#>.....#\n#......#\n" + row + "\n########"
	}
	for text, want := range map[string]string{
		room("goal: eat everything", "#......#"):          "1:1: the goal is to eat everything, but there is no raspberry",
		room("goal: reach the exit", "#......#"):          "1:1: the goal is to reach the exit, but there is none",
		room("puzzle: yes", "#..*...#"):                   "1:1: a puzzle's goal is",
		room("goal: exit", "#X.#####\n####*!.#"):          "6:6: the goal needs this",
		room("goal: eat all", "#X.#####\n####*!.#"):       "6:5: the goal needs this",
		room("goal: 3", "#..X...#"):                       "5:4: warning: this exit does nothing",
		room("goal: 3", "#..=...#"):                       "5:4: warning: this door has no key",
		room("goal: 3", "#.._...#"):                       "5:4: warning: this plate has no door",
		room("goal: 3", "#..~...#"):                       "5:4: warning: this is not part of a line",
		room("par: 3 moves", "#......#"):                  "1:1: warning: a puzzle's par is in moves",
		room("raspberries: 2\ngoal: eat all", "#..*...#"): "1:1: warning: this level has only the raspberries",
		"puzzle: on\ngoal: exit\n....\n.X..\n....\n....":  "1:1: a puzzle needs a start",
		strings.Repeat(strings.Repeat("$", 16)+"\n", 16):  "9:1: this is one more of its kind",
		strings.Repeat(strings.Repeat("*", 65)+"\n", 65):  "64:2: a level has at most 4096 things",
	} {
		if problems := parsed(t, "a.level", text).Problems(); len(problems) == 0 || !strings.Contains(problems[0].Err.Error(), want) {
			t.Errorf("%s\ngot %v, want %s", text, problems, want)
		}
	}
}

func TestTwoGoalsThatMayMeanEitherAreRefused(t *testing.T) {
	for _, text := range []string{"eat everything or reach the exit", "eat everything, reach the exit", "reach the exit and eat everything"} {
		if goal, err := parseGoal(text); err == nil {
			t.Errorf("%q is read as %q", text, goal)
		}
	}
	if goal, err := parseGoal("Eat everything in 1:30"); err != nil || goal != (Goal{EatEverything: true, Seconds: 90}) {
		t.Errorf("got %+v, %v", goal, err)
	}
}

func TestAPatrolThatFacesAStartDoesNotMoveIt(t *testing.T) {
	round, err := match.New(parsed(t, "a.level", "#######\n#..>(.#\n#.....#\n#######").Apply(match.Default(modes.Single)), nil)
	if err != nil || round.World.Snakes[0].Head.Position() != (components.Position{X: 3, Y: 1}) {
		t.Errorf("the snake has started elsewhere: %v", err)
	}
}
