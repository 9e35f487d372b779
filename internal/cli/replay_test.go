package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckGivesTheResultThatSimGave(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new folder")
	want, problems, _ := pipe("", "sim", "multi", "--twist=wrap", "--bot=easy", "--bot=hard", "--seed=7", "--games=2", "--max-steps=300", "--json", "--record", dir)
	first, _, _ := pipe("", "replay", filepath.Join(dir, "multi-7.replay"), "--check", "--json")
	second, _, _ := pipe("", "replay", filepath.Join(dir, "multi-8.replay"), "--json")
	if want == "" || first+second != want {
		t.Errorf("sim gave %s%s\nthe replays %s%s", want, problems, first, second)
	}
	if text, _, status := pipe("", "replay", filepath.Join(dir, "multi-7.replay"), "--check"); status != 0 || !strings.Contains(text, "unfinished after 300 steps (37.5s)") {
		t.Errorf("status %d: %s", status, text)
	}
}

func TestReplayAndRecordRefuseInOneLineAndHarmNoFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("SNAKE_HOME", dir)
	pipe("", "sim", "--seed=1", "--max-steps=50", "--record", dir)
	good, cut := filepath.Join(dir, "single-1.replay"), filepath.Join(dir, "cut\x1b[2J.replay")
	whole, _ := os.ReadFile(good)
	if err := os.WriteFile(cut, whole[:len(whole)/2], 0o644); err != nil {
		t.Skip("no file can have such a name here")
	}
	for says, args := range map[string][]string{
		"cut short":             {"replay", cut, "--check"},
		"missing.replay":        {"replay", filepath.Join(dir, "missing.replay")},
		"go with --gif":         {"replay", good, "--to=3s"},
		"ends in .gif":          {"replay", good, "--gif", good},
		"from 1m5s to 2.5s":     {"replay", good, "--gif=a.gif", "--from=1:05", "--to=2.5"},
		"from 1m5s to 0s":       {"replay", good, "--gif=a.gif", "--from=1m5s", "--to=0"},
		"not a time":            {"replay", good, "--gif=a.gif", "--from=soon"},
		"320 to 1920":           {"replay", good, "--gif", filepath.Join(dir, "a.gif"), "--width=5"},
		"an ordinary file":      {"play", "--record", dir},
		"another game":          {"sim", "--seed=1", "--bot=easy", "--record", dir},
		"--record: it is empty": {"play", "--record", ""},
		"left as it is":         {"play", "--record", cut},
		"not a directory":       {"play", "--record", filepath.Join(good, "a.replay")},
		"single-1.replay/games": {"sim", "--max-steps=5", "--record", filepath.Join(good, "games")},
	} {
		_, problems, status := pipe("", args...)
		if status == 0 || !strings.Contains(problems, says) || strings.Count(problems, "\n") != 1 || strings.Contains(problems, "\x1b") {
			t.Errorf("%q: status %d, %q", args, status, problems)
		}
	}
	if after, _ := os.ReadFile(good); string(after) != string(whole) {
		t.Error("the replay has changed")
	}
}

func TestSimReplacesOnlyItsOwnGames(t *testing.T) {
	dir := t.TempDir()
	notes := filepath.Join(dir, "single-2.replay")
	if err := os.WriteFile(notes, []byte("my notes"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		seed   string
		status int
	}{{"1", 0}, {"1", 0}, {"2", 1}} {
		if _, problems, status := pipe("", "sim", "--level=3", "--twist=poison=3", "--max-steps=9", "--seed", c.seed, "--record", dir); status != c.status {
			t.Errorf("seed %s: status %d, %s", c.seed, status, problems)
		}
	}
	if text, _ := os.ReadFile(notes); string(text) != "my notes" {
		t.Errorf("the file now holds %q", text)
	}
}
