package level

import (
	"slices"
	"strings"

	"snake/internal/match"
	"snake/systems/modes"
)

// Problem is a Finding by its place in a file.
type Problem struct {
	Err   error // names the file, the line, the column and the cause
	Fatal bool
}

// Problems is what Inspect finds, and whether the rivals fit. The fatal ones come first.
func (f *File) Problems() []Problem {
	var problems []Problem
	for _, finding := range f.Inspect() {
		at, cause := finding.Cells[0], strings.ToLower(string(finding.Flaw))
		if !finding.Flaw.Fatal() {
			cause = "warning: " + cause
		}
		problems = append(problems, Problem{f.rows[at.Y].errorAt(f.Path, at.X, "%s", cause), finding.Flaw.Fatal()})
	}
	if len(f.Rivals) > 0 && (len(problems) == 0 || !problems[0].Fatal) {
		if _, err := match.New(f.Apply(match.Default(modes.Single)), nil); err != nil {
			problems = slices.Insert(problems, 0, Problem{f.rows[0].errorAt(f.Path, 0, "with its rivals, %w", err), true})
		}
	}
	return problems
}

// Playable returns the first problem that keeps the level from being played, if there is one.
func (f *File) Playable() error {
	if problems := f.Problems(); len(problems) > 0 && problems[0].Fatal {
		return problems[0].Err
	}
	return nil
}
