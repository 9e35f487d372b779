package game_test

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"snake/components"
	"snake/internal/cli"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/puzzle"
	"snake/internal/sprite"
	"snake/scenes/game"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/render"
	"snake/systems/tiles"
	"snake/systems/twists"
)

func twist(id string) twists.Twist {
	return twists.Twist{ID: id, Name: "Name", About: "About.", Systems: func(twists.Params) []systems.System { return nil }}
}

// withTile is a twist that has a tile: a wall that looks like a pebble.
func withTile(id, symbol string) twists.Twist {
	t := twist(id)
	t.Tiles.Tiles = []tiles.Tile{{
		ID: id, Name: "Pebble", About: "About.", Symbols: symbol, Sprite: "pebble",
		Place: func(w *components.World, pose components.Pose) *components.Thing {
			return w.SpawnItem(pose.At, "pebble", components.IsSolid)
		},
	}}
	return t
}

func mode(id string, change func(*modes.Mode)) []modes.Mode {
	m := modes.Single
	m.ID = id
	change(&m)
	return []modes.Mode{m}
}

func file(name, text string) fstest.MapFS { return fstest.MapFS{name: {Data: []byte(text)}} }

var (
	working = &game.Plugin{
		Twists: []twists.Twist{twist("idle"), withTile("pebbles", "0")},
		Modes:  mode("stroll", func(m *modes.Mode) { m.Twists = []twists.Twist{twist("idle"), twists.Timer.With(10)} }),
		Assets: fstest.MapFS{
			"assets/sprites/pebble.toml":    {Data: []byte("\ufeffinks = ['stone']\r\ndots = '##'\r\n")},
			"assets/lang/zh-Hans/mine.toml": {Data: []byte(`"Stroll" = "散步"` + "\n" + `"Back" = "别的"`)},
		},
	}
	mistakes = map[string]*game.Plugin{
		"twist wrap: another twist has that ID":                  {Twists: []twists.Twist{twist("wrap")}},
		"twist twice: another twist has that ID":                 {Twists: []twists.Twist{twist("twice"), twist("twice")}},
		`twist "a=1": an ID is lower-case`:                       {Twists: []twists.Twist{twist("a=1")}},
		`twist stars: tile "stars": the symbol '*' is not free`:  {Twists: []twists.Twist{withTile("stars", "*")}},
		"twist bare: it needs a Name":                            {Twists: []twists.Twist{{ID: "bare"}}},
		"mode zen: another mode has that ID":                     {Modes: mode("zen", func(*modes.Mode) {})},
		`mode "../up": an ID is lower-case`:                      {Modes: mode("../up", func(*modes.Mode) {})},
		`mode lost: its twist "stray" is not in the catalogue`:   {Modes: mode("lost", func(m *modes.Mode) { m.Twists = []twists.Twist{twist("stray")} })},
		"mode still: the speed must be from 1":                   {Modes: mode("still", func(m *modes.Mode) { m.Speed = 0 })},
		`mode lonely: unknown bot "clever"`:                      {Modes: mode("lonely", func(m *modes.Mode) { m.Bots = []string{"clever"} })},
		`assets/sprites/key.toml: another sprite is named "key"`: {Assets: file("assets/sprites/key.toml", "")},
		`assets/sprites/a.toml: themes have no role "pink"`:      {Assets: file("assets/sprites/a.toml", "inks = ['pink']\ndots = '#'")},
		`assets/sprites/b.toml:2:1: unknown key "colour"`:        {Assets: file("assets/sprites/b.toml", "dots = '#'\ncolour = 1")},
		"assets/lang/zh-Hans/c.toml:2:":                          {Assets: file("assets/lang/zh-Hans/c.toml", "\nHello")},
		"sprites/d.toml: a plugin's assets are .toml files in":   {Assets: file("sprites/d.toml", "")},
		"a render system has no Draw":                            {Render: []render.System{{}}},
		"a sound's On must be":                                   {Sounds: []game.Sound{{On: components.Ate}}},
	}
)

func TestAPluginReachesTheCommandsTheSpritesAndTheTranslations(t *testing.T) {
	t.Setenv("SNAKE_HOME", t.TempDir())
	if err := game.Install(working, working); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{"list twists": "idle", "list modes": "stroll", "sim stroll --games 1 --json": `"steps":80`} {
		var out bytes.Buffer
		if status := cli.Run(strings.Fields(line), cli.Streams{Out: &out, Err: &out}); status != 0 || !strings.Contains(out.String(), want) {
			t.Errorf("%s: status %d, and no %q in\n%s", line, status, want, &out)
		}
	}
	if sprite.Named("pebble") == nil {
		t.Error("the sprite is missing")
	}
	lang.Use("zh-Hans")
	defer lang.Use(lang.English)
	if own, games := lang.Of("Stroll"), lang.Of("Back"); own != "散步" || games == "别的" {
		t.Errorf("translated to %q and %q", own, games)
	}
}

func TestAPluginsTileCanBeLaidOutInAPuzzle(t *testing.T) {
	if err := game.Install(working); err != nil {
		t.Fatal(err)
	}
	file, err := level.Parse("a.level", "goal: exit\n#######\n#~>.0X#\n#.....#\n#######")
	if err != nil {
		t.Fatal(err)
	}
	if solution, err := puzzle.Solve(t.Context(), file.Apply(match.Default(modes.Single)), puzzle.DefaultLimits); len(solution.Moves) != 5 {
		t.Errorf("the way round it is %v: %v", solution.Moves, err)
	}
}

func TestAMistakeGetsOneClearLine(t *testing.T) {
	for want, plugin := range mistakes {
		if err := game.Install(plugin); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
