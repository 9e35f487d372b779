package tiles_test

import (
	"strings"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/tiles"
)

// lay opens a round on two pictures of one board: its snakes and walls, and its tiles by their symbols.
func lay(t *testing.T, board, things string, task components.Task, more ...systems.System) *systemstest.Game {
	t.Helper()
	level := &components.Terrain{Task: task}
	for y, row := range strings.Fields(strings.ReplaceAll(things, " ", "")) {
		for x, symbol := range []byte(row) {
			if tile, heading, ok := tiles.BySymbol(symbol); ok {
				level.Things = append(level.Things, components.Placement{Tile: tile.ID, Pose: components.Pose{At: components.Position{X: x, Y: y}, Heading: heading}})
			}
		}
	}
	rules := append(tiles.Rules(level, func(string) bool { return false }), more...)
	return systemstest.New(t, board, systems.Core(rules...)...)
}

func wantEnd(t *testing.T, g *systemstest.Game, outcome components.Outcome, reason components.Reason) {
	t.Helper()
	if g.Round.Outcome != outcome || g.Round.Reason != reason {
		t.Errorf("after step %d the round is %s, %q; want %s, %q", g.Round.Step, g.Round.Outcome, g.Round.Reason, outcome, reason)
	}
}

func TestAMistakeInATwistsTileIsRefused(t *testing.T) {
	for want, change := range map[string]func(*tiles.Tile){
		"another tile has that ID": func(tile *tiles.Tile) { tile.ID = tiles.Key.ID },
		`'*' is not free`:          func(tile *tiles.Tile) { tile.Symbols = "*" },
		`'A' is not free`:          func(tile *tiles.Tile) { tile.Symbols = "A" },
		`':' is not free`:          func(tile *tiles.Tile) { tile.Symbols = ":" },
		`'7' is not free`:          func(tile *tiles.Tile) { tile.Symbols = "7977" },
		"one symbol, or four":      func(tile *tiles.Tile) { tile.Symbols = "79" },
		"it needs an ID":           func(tile *tiles.Tile) { tile.Place = nil },
	} {
		tile := tiles.Raspberry
		tile.ID, tile.Symbols = "plum", "7"
		change(&tile)
		if err := tiles.Add("plums", tiles.Set{Tiles: []tiles.Tile{tile}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
