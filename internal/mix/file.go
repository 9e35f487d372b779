package mix

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"snake/internal/bot"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/textfile"
	"snake/systems/modes"
	"snake/systems/twists"
)

const (
	version     = 1
	maxFileSize = 16 << 10
)

// file is a saved mode as it is written. What it leaves out is as in its Mode.
type file struct {
	Version     int       `toml:"version"`
	Name        *string   `toml:"name"`
	Mode        string    `toml:"mode"`
	Twists      *[]string `toml:"twists"`
	Board       *string   `toml:"board"`
	Speed       *int      `toml:"speed"`
	Raspberries *int      `toml:"raspberries"`
	Players     *int      `toml:"players"`
	Bots        *[]string `toml:"bots"`
}

var keys = []string{"version", "name", "mode", "twists", "board", "speed", "raspberries", "players", "bots"}

// Read opens a mode's file, wherever it is. A mistake names the file, the line and what is valid there.
func Read(path string) Saved {
	saved := Saved{File: File{ID: stem(path), path: path}}
	var text string
	if text, saved.Err = textfile.Read(path, maxFileSize); saved.Err == nil {
		saved.Warning = textfile.CheckUTF8(path, text)
		saved.Setup, saved.Err = decode(path, textfile.NormalizeTOML(text))
	}
	if saved.Err != nil {
		saved.Setup = match.Setup{Title: saved.ID}
	}
	return saved
}

func encode(setup match.Setup) (string, error) {
	if setup.Level != nil {
		return "", lang.Errorf("a saved mode cannot hold a level")
	}
	picked := []string{}
	for _, twist := range setup.Twists {
		picked = append(picked, twist.String())
	}
	text, err := toml.Marshal(file{
		Version: version, Name: &setup.Title, Mode: setup.Mode, Twists: &picked,
		Board: new(setup.Board.String()), Speed: &setup.Speed, Raspberries: &setup.Raspberries,
		Players: new(setup.Humans()), Bots: new(botsOf(setup)),
	})
	return string(text), err
}

func decode(path, text string) (match.Setup, error) {
	errorAt := func(key string, err error) (match.Setup, error) {
		return match.Setup{}, &textfile.Error{File: path, Line: textfile.KeyLine(text, key), Err: err}
	}
	if key, err := checkKeys(text); err != nil {
		return errorAt(key, err)
	}
	f := file{Version: version, Mode: modes.Single.ID}
	if err := textfile.DecodeTOML(path, text, &f); err != nil {
		return match.Setup{}, err
	}
	if f.Version != version {
		return errorAt("version", lang.Errorf("the version must be %d, not %d", version, f.Version))
	}
	mode, err := modes.ByID(f.Mode)
	if err != nil {
		return errorAt("mode", err)
	}
	setup := match.Default(mode)
	setup.Title = stem(path)
	// The setup is checked after each change, so that a mistake names the key that caused it.
	for _, change := range []struct {
		key   string
		apply func(*match.Setup) error
	}{
		{"name", f.setName}, {"twists", f.setTwists}, {"board", f.setBoard}, {"speed", f.setSpeed},
		{"raspberries", f.setRaspberries}, {"bots", f.setBots}, {"players", f.setPlayers},
	} {
		if err := cmp.Or(change.apply(&setup), setup.Check()); err != nil {
			return errorAt(change.key, err)
		}
	}
	return setup, nil
}

// checkKeys looks at the version first, since a newer one may bring any key.
func checkKeys(text string) (key string, err error) {
	var header struct{ Version int }
	if toml.Unmarshal([]byte(text), &header) == nil && header.Version > version {
		return "version", lang.Errorf("a newer version of the game wrote this mode")
	}
	var values map[string]any
	if toml.Unmarshal([]byte(text), &values) == nil && len(values) == 0 { // DecodeTOML reports any mistake
		return "", lang.Errorf(`the file holds no mode: start with a line such as mode = "single"`)
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(keys, strings.ToLower(key)) {
			return key, lang.Errorf("unknown key %q: choose from %s", key, strings.Join(keys, ", "))
		}
	}
	return "", nil
}

func (f file) setName(setup *match.Setup) (err error) {
	if f.Name != nil {
		setup.Title, err = cleanName(*f.Name)
	}
	return err
}

func (f file) setTwists(setup *match.Setup) error {
	if f.Twists == nil {
		return nil
	}
	setup.Twists = nil
	for _, text := range *f.Twists {
		twist, err := twists.Parse(text)
		if err != nil {
			return err
		}
		if twists.Index(setup.Twists, twist) >= 0 {
			return lang.Errorf("twist %s is given twice", twist.ID)
		}
		*setup = setup.With(twist)
	}
	return nil
}

func (f file) setBoard(setup *match.Setup) (err error) {
	if f.Board != nil {
		setup.Board, err = match.ParseSize(*f.Board)
	}
	return err
}

func (f file) setSpeed(setup *match.Setup) error {
	setup.Speed = valueOr(f.Speed, setup.Speed)
	return nil
}

func (f file) setRaspberries(setup *match.Setup) error {
	setup.Raspberries = valueOr(f.Raspberries, setup.Raspberries)
	return nil
}

// setBots takes built-in bots alone: a file from a friend must not make the game call a URL.
func (f file) setBots(setup *match.Setup) error {
	if f.Bots == nil {
		return nil
	}
	var ids []string
	for _, name := range *f.Bots {
		known, err := bot.ByID(name)
		if err != nil {
			return err
		}
		ids = append(ids, known.ID)
	}
	setup.Seats = match.Seats(min(max(0, valueOr(f.Players, setup.Humans())), match.MaxHumans), ids...)
	return nil
}

func (f file) setPlayers(setup *match.Setup) error {
	players := valueOr(f.Players, setup.Humans())
	if players < 0 || players > match.MaxHumans {
		return lang.Errorf("players must be from 0 to %d, not %d", match.MaxHumans, players)
	}
	setup.Seats = match.Seats(players, botsOf(*setup)...)
	return nil
}

func botsOf(setup match.Setup) []string {
	bots := []string{}
	for _, seat := range setup.Seats {
		if !seat.Human() {
			bots = append(bots, seat.Bot)
		}
	}
	return bots
}

func valueOr(given *int, otherwise int) int {
	if given == nil {
		return otherwise
	}
	return *given
}
