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

	"snake/internal/medals"
	"snake/internal/mix"
	"snake/internal/replay"
	"snake/systems/modes"
	"snake/systems/twists"
)

var (
	update   = flag.Bool("update", false, "rewrite the tables of modes.md from the catalogue")
	shipping = flag.Bool("shipping", false, "require every mode and twist to be recorded and listed")
)

func TestModesPageAgreesWithTheCatalogue(t *testing.T) {
	var ofModes, ofTwists, ofConflicts []string
	for _, mode := range modes.All() {
		ofModes = append(ofModes, modeRow(mode))
	}
	for _, twist := range twists.All() {
		ofTwists, ofConflicts = append(ofTwists, twistRow(twist)), append(ofConflicts, conflictRows(twist)...)
	}
	page := read(t, "modes.md")
	for header, rows := range map[string][]string{
		"| ID | Name | Board |":  ofModes,
		"| ID | Name | Numbers:": ofTwists,
		"| Twists | Reason |":    ofConflicts,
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
	}
	if *update {
		write(t, "modes.md", page)
	}
}

func TestTheSavedModeOnTheModesPageLoads(t *testing.T) {
	path := filepath.Join(t.TempDir(), "example.toml")
	write(t, path, regexp.MustCompile("(?s)```toml\n(.*?)```").FindStringSubmatch(read(t, "modes.md"))[1])
	if saved := mix.Read(path); saved.Err != nil || saved.Setup.Title != "Night flight" {
		t.Errorf("got %q, %v", saved.Setup.Title, saved.Err)
	}
}

// A mode or a twist ships once its games are recorded. Until then it needs no edit to any file to pass.
func TestEveryShippedModeAndTwistIsListed(t *testing.T) {
	page := read(t, "modes.md")
	check := func(game string, rows ...string) {
		_, err := os.Stat(filepath.Join("..", "internal", "replay", "testdata", "games", game+replay.Extension))
		if err != nil && *shipping {
			t.Errorf("%s is not recorded; run go test ./internal/replay -run Recorded -record", game)
		}
		for _, row := range rows {
			if (err == nil || *shipping) && !strings.Contains(page, row) {
				t.Errorf("missing; run go test ./docs -update\n%s", row)
			}
		}
	}
	for _, mode := range modes.All() {
		check("mode-"+mode.ID, modeRow(mode))
	}
	for _, twist := range twists.All() {
		check("twist-"+twist.ID+"-alone", append(conflictRows(twist), twistRow(twist))...)
	}
}

func TestEveryShippedChallengeHasMedals(t *testing.T) {
	if !*shipping {
		t.Skip("a twist or a mode plays without medals")
	}
	for _, challenge := range medals.Challenges() {
		for _, setup := range challenge.Setups {
			if _, ok := medals.LadderOf(setup); !ok {
				t.Errorf("%s has no medals; run go generate ./internal/medals", setup.Key())
			}
		}
	}
}

func modeRow(mode modes.Mode) string {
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
	return row(code(mode.ID), mode.Name, mode.Board.String(), fmt.Sprint(mode.Speed),
		fmt.Sprint(mode.Raspberries), players, strings.Join(picked, " "), mode.About)
}

func twistRow(twist twists.Twist) string {
	var numbers []string
	for _, p := range twist.Params {
		numbers = append(numbers, fmt.Sprintf("%s: %d (%d to %d)", p.Name, p.Value, p.Min, p.Max))
	}
	return row(code(twist.ID), twist.Name, strings.Join(numbers, ", "), twist.About)
}

func conflictRows(twist twists.Twist) (rows []string) {
	for _, conflict := range twist.Conflicts {
		rows = append(rows, row(code(twist.ID)+" and "+code(conflict.With), conflict.Why))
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
