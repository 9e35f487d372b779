package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// levelFiles makes a player's folder with some files, and works in it.
func levelFiles(t *testing.T, files map[string]string) {
	dir := t.TempDir()
	t.Setenv("SNAKE_HOME", dir)
	t.Chdir(dir)
	if err := os.Mkdir("levels", 0o755); err != nil {
		t.Fatal(err)
	}
	for name, rows := range files {
		if err := os.WriteFile(filepath.FromSlash(name), []byte(strings.ReplaceAll(rows, " ", "\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestLevelCheckReportsEveryFile(t *testing.T) {
	levelFiles(t, map[string]string{
		"good.level": ">... .... .... ....", "sealed.level": ">.... .###. .#.#. .###.",
		"lone.level": "name:Lone .... ..A. .... ....", "typo.gnl": ".... .#..",
	})
	out, problems, status := pipe("", "level", "check", "good.level", "sealed.level")
	if status != 0 || out != "good.level: ok, good, 4x4\nsealed.level: ok, sealed, 5x4\n" || !strings.HasPrefix(problems, "sealed.level:3:3: warning") {
		t.Errorf("status %d: %s%s", status, out, problems)
	}
	out, problems, status = pipe("", "level", "check", "lone.level", "typo.gnl", "missing.level", "good.level")
	for _, want := range []string{"lone.level:3:3: this warp has no partner", "typo.gnl:2:2: '#'", "missing.level: ", "3 of 4 levels", "good.level: ok"} {
		if status != 1 || !strings.Contains(out+problems, want) {
			t.Errorf("status %d, and no %q in: %s%s", status, want, out, problems)
		}
	}
}

func TestALevelIsNamedByIDNumberOrFile(t *testing.T) {
	levelFiles(t, map[string]string{
		"levels/mine.level": "..... ..... ..... .....", "levels/pillars.txt": ".... .... .... ....",
		"worms.gnl": "...... ...... ...... ......", "lone.level": ".... ..A. .... ....",
	})
	for name, want := range map[string]string{
		"Pillars": "22x16", "2": "22x16", "mine": "5x4", "pillars.txt": "4x4", "worms.gnl": "6x4",
		"lone.level": "lone.level:2:3: this warp has no partner", "31": "no level or file is called",
	} {
		if out, problems, _ := pipe("", "sim", "--level", name, "--max-steps", "5"); !strings.Contains(out+problems, want) {
			t.Errorf("%s: no %q in: %s%s", name, want, out, problems)
		}
	}
	out, _, _ := pipe("", "list", "levels", "--json")
	if strings.Count(out, "\n") != 62 || !strings.Contains(out, `"id":"first-bite"`) || !strings.Contains(out, `"id":"pillars.txt"`) {
		t.Errorf("the list is: %s", out)
	}
}

func TestAFileThatIsNotUTF8PlaysWithAWarning(t *testing.T) {
	levelFiles(t, map[string]string{"old.level": "name:Z\xfcrich >... .... .... ....", "old.toml": "speed=9 name='Z\xfcgig'"})
	_, problems, status := pipe("", "sim", "old.toml", "--level", "old.level", "--max-steps", "5")
	if status != 0 || !strings.Contains(problems, "old.level:1: warning") || !strings.Contains(problems, "old.toml:2: warning") {
		t.Errorf("status %d: %s", status, problems)
	}
}

func TestALevelBringsItsOwnBoard(t *testing.T) {
	if _, problems, status := pipe("", "sim", "--level", "1", "--board", "9x9"); status == 0 || !strings.Contains(problems, "together") {
		t.Errorf("status %d: %s", status, problems)
	}
}

func TestALevelsWarningsComeWithItsRound(t *testing.T) {
	levelFiles(t, map[string]string{"duel.level": "twists:survivor >....... ........ ........ .......<"})
	if _, problems, _ := pipe("", "sim", "--level", "duel.level", "--max-steps", "5"); !strings.Contains(problems, "duel.level:1:1: warning") {
		t.Errorf("alone: %q", problems)
	}
	if _, problems, _ := pipe("", "sim", "--level", "duel.level", "--max-steps", "5", "--bot", "easy", "--bot", "easy"); problems != "" {
		t.Errorf("with two snakes: %q", problems)
	}
}

func TestLevelSolve(t *testing.T) {
	levelFiles(t, map[string]string{
		"a.level":     "goal:exit par:9moves puzzle:yes ###### #~>..# #...X# ######",
		"stuck.level": "goal:exit ####### #!###X# #..>..# #######",
		"plain.level": ">... .... .... ....",
	})
	for args, want := range map[string]string{
		"a.level":                   "0 a.level: 3 moves, found among 8 positions\n>>v\nsnake: a.level: warning: its par is 9 moves, but the fewest are 3\n",
		"puzzle-first-steps --json": `0 {"id":"puzzle-first-steps","moves":13,"solution":["right",`,
		"stuck.level":               "1 snake: stuck.level: there is no solution: all 4 positions have been tried\n",
		"plain.level":               "1 snake: plain.level: only a level whose goal is",
		"pillars --memory 1":        "1 snake: pillars: the search met its limit of 1 MiB",
	} {
		out, problems, status := pipe("", append([]string{"level", "solve"}, strings.Fields(args)...)...)
		if got := fmt.Sprint(status, " ", out, problems); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s\nwant %s", args, got, want)
		}
	}
	if out, _, _ := pipe("", "list", "levels", "--json"); strings.Count(out, `"puzzle":true`) != 30 || strings.Contains(out, `"puzzle":false`) {
		t.Errorf("the list is %s", out)
	}
}
