package level

import "strings"

// Problem is a Finding by its place in a file.
type Problem struct {
	Err   error // names the file, the line, the column and the cause
	Fatal bool
}

// Problems is what Inspect finds, in its order.
func (f *File) Problems() []Problem {
	var problems []Problem
	for _, finding := range f.Inspect() {
		at, cause := finding.Cells[0], strings.ToLower(string(finding.Flaw))
		if !finding.Flaw.Fatal() {
			cause = "warning: " + cause
		}
		problems = append(problems, Problem{f.rows[at.Y].problem(f.Path, at.X, "%s", cause), finding.Flaw.Fatal()})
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
