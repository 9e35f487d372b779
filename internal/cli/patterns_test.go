package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestLevelCheckExpandsPatternsThatTheShellLeft(t *testing.T) {
	levelFiles(t, nil)
	files := fstest.MapFS{}
	for _, name := range []string{"a.level", "B.LEVEL", ".hidden.level", "[a].level", "old [1]/c.level", "old [1]/d.txt", "other/c.level"} {
		files[name] = &fstest.MapFile{Data: []byte(">...\n....\n....\n....")}
	}
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
	for pattern, want := range map[string]string{
		"*.level":         "B.LEVEL,[a].level,a.level,",
		"?.level":         "B.LEVEL,a.level,",
		"[ab].level":      "B.LEVEL,a.level,",
		"[a].level":       "[a].level,",
		".*.level":        ".hidden.level,",
		"old [1]/*.level": "old [1]/c.level,",
		"*/c.level":       "old [1]/c.level,other/c.level,",
	} {
		out, problems, status := pipe("", "level", "check", filepath.FromSlash(pattern))
		var got strings.Builder
		for line := range strings.Lines(out) {
			name, _, _ := strings.Cut(line, ": ok")
			got.WriteString(filepath.ToSlash(name) + ",")
		}
		if status != 0 || got.String() != want {
			t.Errorf("%s: status %d, checked %s want %s %s", pattern, status, &got, want, problems)
		}
	}
	_, problems, status := pipe("", "level", "check", "?.level", "*.gnl", "[")
	if status != 1 || !strings.Contains(problems, "*.gnl: ") || !strings.Contains(problems, "2 of 4 levels") {
		t.Errorf("status %d: %s", status, problems)
	}
}
