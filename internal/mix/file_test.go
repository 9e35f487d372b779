package mix_test

import (
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/store"
	"snake/systems/modes"
)

func write(t testing.TB, path, text string) string {
	t.Helper()
	if err := store.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, text string) (match.Setup, error) {
	t.Helper()
	saved := mix.Read(write(t, filepath.Join(t.TempDir(), "mine.toml"), text))
	return saved.Setup, saved.Err
}

func TestReadReadsAFileHoweverItIsTyped(t *testing.T) {
	const want = `multi "Dash" 20x10 speed:12 raspberries:2 +timer=30 +wrap hard:1 players:1`
	for _, text := range []string{
		"version = 1\nname = 'Dash'\nmode = 'multi'\ntwists = ['timer=30', 'wrap']\nboard = '20x10'\nspeed = 12\nraspberries = 2\nplayers = 1\nbots = ['hard']",
		"```toml\n// no version\nname = 'Dash'\nmode = 'multi'\ntwists = ['timer=30', 'wrap']\nboard = '20x10'\nspeed = 12 # z\xfcgig\nraspberries = 2\nplayers = 1\nbots = ['hard']",
		"\ufeff# mine\r\nBots = [' Hard']\r\n\r\n  PLAYERS=1\r\nRaspberries = 2\r\nspeed = 12\r\nboard = '20 X 10'\r\n" +
			"twists = [\r\n 'Wrap ',\r\n 'timer = 30',\r\n]\r\nmode = 'Multi'\r\nname = ' Dash '\r\nVersion = 1\r\n",
	} {
		if setup, err := load(t, text); err != nil || setup.Key() != want {
			t.Errorf("%q\ngives %s, %v", text, setup.Key(), err)
		}
	}
}

func TestReadTakesWhatIsLeftOutFromTheMode(t *testing.T) {
	want := match.Default(modes.Royale)
	want.Title = "mine"
	if setup, err := load(t, "version = 1\nmode = 'royale'"); err != nil || setup.Key() != want.Key() {
		t.Errorf("got %s, %v, want %s", setup.Key(), err, want.Key())
	}
}

func TestReadNamesTheLineAndTheChoices(t *testing.T) {
	for line, want := range map[string]string{
		`mode = "solo"`:                   `unknown mode "solo": choose from single, multi`,
		`twists = ["warp"]`:               `unknown twist "warp": choose from arrows, bigger`,
		`twists = ["timer=0"]`:            `seconds must be from 1 to 3600`,
		`twists = ["timer=5", "timer=9"]`: `given twice`,
		`twists = ["peaceful", "hunger"]`: `cannot be combined: nobody can starve`,
		`twists = "wrap"`:                 `wrong kind`,
		`board = "big"`:                   `not a size like 32x24`,
		`board = "9999x9"`:                `from 4 to 512`,
		`speed = 0`:                       `from 1 to 60`,
		`speed = `:                        ``,
		`raspberries = -1`:                `from 0 to 1000`,
		`players = 5`:                     `from 0 to 4`,
		`players = 0`:                     `number of snakes`,
		`bots = ["http://127.0.0.1:1"]`:   `choose from easy, normal, hard`,
		`sped = 9`:                        `unknown key "sped": choose from version, name, mode, twists`,
		`name = " "`:                      `needs a name`,
		`"\u001b[2J" = 1`:                 `unknown key`,
		`name = "` + strings.Repeat("n", 33) + `"`: `at most 32`,
	} {
		_, err := load(t, "version = 1\n\n"+line)
		if err == nil || !strings.Contains(err.Error(), "mine.toml:3") || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\x1b") {
			t.Errorf("%s: got %q, want line 3 and %q", line, err, want)
		}
	}
}

func TestReadRefusesOtherVersionsAndHugeFiles(t *testing.T) {
	for text, want := range map[string]string{
		"# nothing\n":                  "mine.toml: the file holds no mode",
		"version = 0":                  "mine.toml:1: the version must be 1",
		"colour = 3\nversion = 2":      "mine.toml:2: a newer version",
		strings.Repeat("#\n", 100_000): "larger than 16 KiB",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
