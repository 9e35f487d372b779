// Package docs_test keeps the manual true.
package docs_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snake/internal/mix"
	"snake/systems/modes"
	"snake/systems/twists"
)

var update = flag.Bool("update", false, "rewrite the tables of modes.md from the catalogue")

// A row that is missing is only logged, so that a new mode or twist needs no edit to pass.
func TestModesPageAgreesWithTheCatalogue(t *testing.T) {
	page := read(t, "modes.md")
	for header, rows := range map[string][]string{
		"| ID | Name | Board |":  modeRows(),
		"| ID | Name | Numbers:": twistRows(),
		"| Twists | Reason |":    conflictRows(),
	} {
		table := regexp.MustCompile(regexp.QuoteMeta(header) + `.*\n.*\n((?:\|.*\n)*)`).FindStringSubmatchIndex(page)
		if table == nil {
			t.Fatalf("no table begins %q", header)
		}
		written := slices.Collect(strings.Lines(page[table[2]:table[3]]))
		page = page[:table[2]] + strings.Join(rows, "") + page[table[3]:]
		for _, row := range written {
			if !*update && !slices.Contains(rows, row) {
				t.Errorf("untrue; run go test ./docs -update\n%s", row)
			}
		}
		if len(written) < len(rows) {
			t.Logf("%d rows are missing; run go test ./docs -update", len(rows)-len(written))
		}
	}
	if *update {
		write(t, "modes.md", page)
	}
}

func TestTheSavedModeOnTheModesPageLoads(t *testing.T) {
	path := filepath.Join(t.TempDir(), "example.toml")
	write(t, path, regexp.MustCompile("(?s)```toml\n(.*?)```").FindStringSubmatch(read(t, "modes.md"))[1])
	if setup, err := mix.Load(path); err != nil || setup.Title != "Night flight" {
		t.Errorf("got %q, %v", setup.Title, err)
	}
}

func modeRows() (rows []string) {
	for _, mode := range modes.All() {
		players := fmt.Sprint(mode.Humans)
		switch bots := len(mode.Bots); {
		case bots == 1:
			players += " and a bot"
		case bots > 1:
			players += fmt.Sprintf(" and %d bots", bots)
		}
		var picked []string
		for _, twist := range twists.Merge(mode.Twists) {
			picked = append(picked, code(twist.String()))
		}
		rows = append(rows, row(code(mode.ID), mode.Name, mode.Board.String(), fmt.Sprint(mode.Speed),
			fmt.Sprint(mode.Raspberries), players, strings.Join(picked, " "), mode.About))
	}
	return rows
}

func twistRows() (rows []string) {
	for _, twist := range twists.All() {
		var numbers []string
		for _, p := range twist.Params {
			numbers = append(numbers, fmt.Sprintf("%s: %d (%d to %d)", p.Name, p.Value, p.Min, p.Max))
		}
		rows = append(rows, row(code(twist.ID), twist.Name, strings.Join(numbers, ", "), twist.About))
	}
	return rows
}

func conflictRows() (rows []string) {
	for _, twist := range twists.All() {
		for _, conflict := range twist.Conflicts {
			rows = append(rows, row(code(twist.ID)+" and "+code(conflict.With), conflict.Why))
		}
	}
	return rows
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func code(text string) string { return "`" + text + "`" }

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n") // as Git may check it out
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}
