package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/store"
)

func TestSavedModesAreListedAndPlayed(t *testing.T) {
	home := t.TempDir()
	t.Setenv("SNAKE_HOME", home)
	for name, text := range map[string]string{
		"blink.toml":  "version = 1\nname = 'A blink'\ntwists = ['timer=1']",
		"broken.toml": "version = 1\ntwists = ['warp']",
	} {
		if err := store.WriteFile(filepath.Join(home, "modes", name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args   []string
		want   string
		status int
	}{
		{[]string{"list", "modes"}, "Saved: single + timer=1", 0},
		{[]string{"list", "modes"}, "broken.toml:2: unknown twist", 0},
		{[]string{"sim", "a blink", "--games=1", "--json"}, `"steps":8,"outcome":"won"`, 0},
		{[]string{"sim", "broken"}, "broken.toml:2: unknown twist", 1},
	} {
		if out, problems, status := pipe("", c.args...); !strings.Contains(out+problems, c.want) || status != c.status {
			t.Errorf("%q: status %d, %s%s; want %d and %q", c.args, status, out, problems, c.status, c.want)
		}
	}
}

func TestAFolderThatCannotBeListedIsAnErrorAfterTheRest(t *testing.T) {
	home := t.TempDir()
	t.Setenv("SNAKE_HOME", home)
	for _, what := range []string{"modes", "levels"} {
		want, _, _ := pipe("", "list", what, "--json")
		if err := store.WriteFile(filepath.Join(home, what), nil); err != nil {
			t.Fatal(err)
		}
		if out, problems, status := pipe("", "list", what, "--json"); out != want || status != 1 || !strings.Contains(problems, what) {
			t.Errorf("%s: status %d, %s%s", what, status, out, problems)
		}
	}
}
