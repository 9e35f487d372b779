package mix_test

import (
	"fmt"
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
	write(t, filepath.Join(home, "modes", "twin-a.toml"), "name = 'Twins'")
	write(t, filepath.Join(home, "modes", "twin-b.toml"), "name = 'Twins'")
	elsewhere := write(t, filepath.Join(t.TempDir(), "gift.txt"), "version = 1\nspeed = 3")

	for name, want := range map[string]string{
		"Pocket":       "pocket 16x16",
		"daily":        "daily 2027-03-01 ",
		"DASH":         "speed:30",
		"mad / dash":   "speed:30",
		elsewhere:      `single "gift" 32x24 speed:3`,
		"missing.toml": "missing.toml: ",
		"Not yet":      "not-yet.toml:2: the speed",
		"Twins":        `several saved modes are called "Twins": choose from twin-a, twin-b`,
		"dush":         ", dash, not-yet",
	} {
		saved := mix.Resolve(name, day(3, 1))
		got := saved.Setup.Key()
		if saved.Err != nil {
			got = saved.Err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestAMistypedNameGetsAShortMessageHoweverManyModesAreSaved(t *testing.T) {
	home := t.TempDir()
	t.Setenv("SNAKE_HOME", home)
	for i := range 300 {
		write(t, filepath.Join(home, "modes", fmt.Sprintf("mode-%d.toml", i)), "speed = 9")
	}
	if got := fmt.Sprint(mix.Resolve("dush", day(3, 1)).Err); len(got) > 500 || !strings.Contains(got, "and 290 more") {
		t.Errorf("got %d bytes: %.600s", len(got), got)
	}
}
