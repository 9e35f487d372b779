package battlesnake_test

import (
	"encoding/json"
	"strings"
	"testing"

	"snake/components"
	"snake/internal/battlesnake"
	"snake/systems"
	"snake/systems/systemstest"
)

func encode(t *testing.T, request battlesnake.Request) string {
	t.Helper()
	text, err := json.Marshal(request)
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
	snake := `{"id":"snake-1","health":100,"body":[{"x":1,"y":1},{"x":0,"y":1},{"x":0,"y":1}],"name":"Snake 1","latency":"0",` +
		`"head":{"x":1,"y":1},"length":3,"shout":"","squad":"","customizations":{"color":"#888888","head":"default","tail":"default"}}`
	want := `{"game":{"id":"g","ruleset":{"name":"solo","version":"raspberry-snake",` +
		`"settings":{"foodSpawnChance":0,"minimumFood":0,"hazardDamagePerTurn":100}},"map":"standard","timeout":500,"source":"custom"},"turn":0,` +
		`"board":{"width":3,"height":2,"food":[{"x":2,"y":1}],"hazards":[{"x":0,"y":0},{"x":2,"y":0}],"snakes":[` + snake + `]},"you":` + snake + `}`
	if got := encode(t, battlesnake.Describe(g.World, "g").For(g.World, g.Players[0])); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestADeadSnakeIsOnlyYou(t *testing.T) {
	g := systemstest.New(t, `. > A`, systems.Core()...)
	g.Wait(1)
	got := encode(t, battlesnake.Describe(g.World, "g").For(g.World, g.Players[0]))
	if want := `"snakes":[]},"you":{"id":"snake-1","health":0,"body":[{"x":2,"y":0},{"x":1,"y":0}]`; !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestABadAddressIsRefusedWithoutRepeatingIt(t *testing.T) {
	for _, address := range []string{"ftp://secret", "http:///secret", "http://me:secret@local host", "://secret"} {
		if _, err := battlesnake.NewServer(address); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: %v", address, err)
		}
	}
}
