package mix_test

import (
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/mix"
)

func TestResolve(t *testing.T) {
	home := t.TempDir()
	t.Setenv("SNAKE_HOME", home)
	write(t, filepath.Join(home, "modes", "dash.toml"), "version = 1\nname = 'Mad / Dash'\nspeed = 30")
	write(t, filepath.Join(home, "modes", "not-yet.toml"), "version = 1\nspeed = 99")
	elsewhere := write(t, filepath.Join(t.TempDir(), "gift.txt"), "version = 1\nspeed = 3")

	for name, want := range map[string]string{
		"Pocket":       "pocket 16x16",
		"daily":        "daily 2027-03-01 ",
		"DASH":         "speed:30",
		"mad / dash":   "speed:30",
		elsewhere:      `single "gift" 32x24 speed:3`,
		"missing.toml": "missing.toml: ",
		"Not yet":      "not-yet.toml:2: the speed",
		"dush":         ", dash, not-yet",
	} {
		setup, err := mix.Resolve(name, day(3, 1))
		got := setup.Key()
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}
