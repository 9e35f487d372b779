package battlesnake_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/components"
	"snake/internal/battlesnake"
	"snake/systems/modes"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// requestFor is the JSON that the first player's server is sent.
func requestFor(t *testing.T, game battlesnake.Game, w *components.World) string {
	t.Helper()
	text, err := json.Marshal(game.Address(game.Describe(w), w, w.Players[0]))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestARequestHasTheProtocolsFieldsAndAxes(t *testing.T) {
	g := systemstest.New(t, `
		> A *
		# . .`)
	g.Snakes[0].Body.Owed = 1
	g.SpawnFood(components.Position{X: 2, Y: 1}, components.SpritePoison, components.Edible{Growth: -1})
	game := battlesnake.Game{ID: "g", Servers: map[int]battlesnake.ServerStatus{
		0: {Customizations: battlesnake.Customizations{Color: "#102030", Head: "fang"}, Latency: 42900 * time.Microsecond},
	}}
	snake := `{"id":"snake-1","health":100,"body":[{"x":1,"y":1},{"x":0,"y":1},{"x":0,"y":1}],"name":"Snake 1","latency":"42",` +
		`"head":{"x":1,"y":1},"length":3,"shout":"","squad":"","customizations":{"color":"#102030","head":"fang","tail":""}}`
	want := `{"game":{"id":"g","ruleset":{"name":"solo","version":"cli",` +
		`"settings":{"foodSpawnChance":0,"minimumFood":0,"hazardDamagePerTurn":100,"hazardMap":"","hazardMapAuthor":"",` +
		`"royale":{"shrinkEveryNTurns":25},` +
		`"squad":{"allowBodyCollisions":false,"sharedElimination":false,"sharedHealth":false,"sharedLength":false}}},` +
		`"map":"standard","timeout":500,"source":""},"turn":0,` +
		`"board":{"width":3,"height":2,"food":[{"x":2,"y":1}],"hazards":[{"x":0,"y":0},{"x":2,"y":0}],"snakes":[` + snake + `]},"you":` + snake + `}`
	if got := requestFor(t, game, g.World); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestTheRulesetIsNamedAfterWhatTheWorldDoes(t *testing.T) {
	for want, picked := range map[string][]twists.Twist{
		"standard standard":            {twists.Swamp, twists.Trail},
		"royale royale":                {twists.Tide},
		"wrapped royale":               {twists.Tide, twists.Wrap},
		"constrictor standard":         {twists.Constrictor},
		"wrapped_constrictor standard": {twists.Constrictor, twists.Wrap},
	} {
		game := battlesnake.Game{}.Describe(systemstest.New(t, `> A . B <`, twists.Rules(picked...)...).World).Game
		if got := game.Ruleset.Name + " " + game.Map; got != want {
			t.Errorf("ruleset and map are %s, want %s", got, want)
		}
	}
}

func TestACellIsListedUntilItsHazardsAddUpToItsHarm(t *testing.T) {
	g := systemstest.New(t, `> A . . . #`, twists.Rules(twists.Tide.With(7, 40))...)
	copy(g.Ground().Damage, []int16{0, 0, 40, 80, -40})
	got := requestFor(t, battlesnake.Game{}, g.World)
	for _, want := range []string{
		`"hazardDamagePerTurn":40,`, `"shrinkEveryNTurns":7}`,
		`"hazards":[{"x":2,"y":0},{"x":3,"y":0},{"x":3,"y":0},{"x":5,"y":0},{"x":5,"y":0},{"x":5,"y":0}]`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

func withHunger(t *testing.T, board string, steps int) *systemstest.Game {
	t.Helper()
	return systemstest.New(t, board, slices.Concat(modes.Battlesnake.Systems, twists.Rules(twists.Hunger.With(steps)))...)
}

func TestHealthIsNeverOver100(t *testing.T) {
	if got := requestFor(t, battlesnake.Game{}, withHunger(t, `> A .`, 300).World); strings.Count(got, `"health":100,`) != 2 {
		t.Errorf("got %s", got)
	}
}

func TestADeadSnakeIsOnlyYouAsItLayAfterItsLastMove(t *testing.T) {
	for name, c := range map[string]struct {
		board        string
		health, owed int
		want         string
	}{
		"off the board":   {`. > A`, 50, 0, `49,"body":[{"x":3,"y":0},{"x":2,"y":0}]`},
		"while it grew":   {`. > A`, 50, 2, `49,"body":[{"x":3,"y":0},{"x":2,"y":0},{"x":1,"y":0},{"x":1,"y":0}]`},
		"starved":         {`> A .`, 1, 0, `0,"body":[{"x":2,"y":0},{"x":1,"y":0}]`},
		"head-on at food": {`> A * B <`, 50, 0, `100,"body":[{"x":2,"y":0},{"x":1,"y":0},{"x":1,"y":0}]`},
	} {
		g := withHunger(t, c.board, 100)
		g.HungerOf(g.Players[0]).Left, g.Snakes[0].Body.Owed = c.health, c.owed
		g.Wait(1)
		if got := requestFor(t, battlesnake.Game{}, g.World); !strings.Contains(got, `"snakes":[]},"you":{"id":"snake-1","health":`+c.want) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestABadAddressIsRefusedWithoutRepeatingIt(t *testing.T) {
	for _, address := range []string{"ftp://secret", "http:///secret", "http://me:secret@local host", "://secret"} {
		if _, err := battlesnake.NewServer(address); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: %v", address, err)
		}
	}
}
