package level

import (
	"errors"
	"slices"
	"strings"

	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/textfile"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/twists"
)

// Problem is something wrong with a level, at its place in the file.
type Problem struct {
	Err   error // names the file, the line, the column and the cause
	Fatal bool  // the level cannot be played; otherwise it is a warning
}

// Problems lists all that is wrong with the level, the fatal problems first.
func (f *File) Problems() []Problem {
	problems := f.boardProblems()
	warnings := f.textWarnings()
	if len(problems) == 0 || !problems[0].Fatal {
		warnings = f.Warnings(1 + len(f.Rivals))
	}
	for _, warning := range warnings {
		problems = append(problems, Problem{Err: warning})
	}
	return problems
}

// Warnings is what to tell whoever opens a playable level with so many seats: the lines that will not do what they say.
func (f *File) Warnings(seats int) []error {
	return withoutNil(append(f.textWarnings(), f.missingRival(seats), f.goalOutOfReach()))
}

// textWarnings are those that need no board.
func (f *File) textWarnings() []error {
	return withoutNil(append([]error{f.Warning}, append(f.overriddenTwists(), f.idleLines()...)...))
}

// idleLines names the lines that the goal, or being a puzzle or not, leaves without effect.
func (f *File) idleLines() (warnings []error) {
	if f.Raspberries > 0 && (f.Puzzle || f.Goal.EatEverything) {
		warnings = append(warnings, f.warnAt("raspberries", lang.Errorf("this level has only the raspberries that are drawn on it")))
	}
	if f.Puzzle && f.Par > 0 || !f.Puzzle && f.ParMoves > 0 {
		warnings = append(warnings, f.warnAt("par", lang.Errorf("a puzzle's par is in moves, and any other level's in seconds")))
	}
	if f.Puzzle && len(f.Rivals) > 0 {
		warnings = append(warnings, f.warnAt("rivals", lang.Errorf("with rivals, a puzzle is played on the beat")))
	}
	return warnings
}

func withoutNil(errs []error) []error {
	return slices.DeleteFunc(errs, func(err error) bool { return err == nil })
}

// Playable returns the first problem that keeps the level from being played, if there is one.
func (f *File) Playable() error {
	if problems := f.boardProblems(); len(problems) > 0 && problems[0].Fatal {
		return problems[0].Err
	}
	return nil
}

// boardProblems is what Inspect finds, and whether the rivals fit. The fatal ones come first.
func (f *File) boardProblems() []Problem {
	var problems []Problem
	for _, issue := range f.Inspect() {
		at, cause := issue.Cells[0], errors.New(strings.ToLower(lang.Of(string(issue.Kind))))
		if !issue.Kind.Fatal() {
			cause = lang.Errorf("warning: %v", cause)
		}
		where, column := f.rows[at.Y], at.X
		if key, ok := headerIssues[issue.Kind]; ok {
			where, column = f.keyLines[key], 0
		}
		problems = append(problems, Problem{where.errorAt(f.Path, column, cause), issue.Kind.Fatal()})
	}
	if len(f.Rivals) > 0 && (len(problems) == 0 || !problems[0].Fatal) {
		if _, err := f.openAlone(); err != nil {
			problems = slices.Insert(problems, 0, Problem{f.rows[0].errorAt(f.Path, 0, lang.Errorf("with its rivals, %w", err)), true})
		}
	}
	return problems
}

// openAlone opens the round that one person gets on the level.
func (f *File) openAlone() (*match.Match, error) {
	return match.New(f.Apply(match.Default(modes.Single)), nil)
}

func (f *File) warnAt(key string, cause error) error {
	at := f.keyLines[key]
	return &textfile.Error{File: f.Path, Line: at.number, Column: at.indent + 1, Err: lang.Errorf("warning: %v", cause)}
}

// overriddenTwists names each twist whose number the goal or the lives replace.
func (f *File) overriddenTwists() (warnings []error) {
	for _, rule := range f.rules() {
		if i := twists.Index(f.Twists, rule); i >= 0 && f.Twists[i].String() != rule.String() {
			warnings = append(warnings, f.warnAt("twists", lang.Errorf("%s has no effect, since another line asks for %s", f.Twists[i], rule)))
		}
	}
	return warnings
}

// keyOf is the header line that a rule comes from, if it can be a goal.
func (f *File) keyOf(rule twists.Twist) string {
	if twists.Index(f.Goal.twists(), rule) >= 0 {
		return "goal"
	}
	return "twists"
}

func (f *File) missingRival(seats int) error {
	if seats > 1 || twists.Index(f.rules(), twists.Survivor) < 0 {
		return nil
	}
	return f.warnAt(f.keyOf(twists.Survivor), lang.Errorf("one player alone cannot be the last snake: add a line such as %q", "rivals: easy"))
}

// goalOutOfReach warns of more points than the board has room for, or than the time has moves for.
func (f *File) goalOutOfReach() error {
	if twists.Index(f.rules(), twists.Target) < 0 {
		return nil
	}
	round, err := f.openAlone()
	if err != nil {
		return f.warnAt(f.keyOf(twists.Target), err)
	}
	w, room := round.World, -systems.StartLength
	for at, tile := range f.Tiles() {
		if tile != Wall && tile != RandomWarp && !tile.IsWarp() && !w.Board.Sealed(at) {
			room++
		}
	}
	meals, moves := w.Round.Target/max(1, w.Supply.Worth), f.Goal.Seconds*round.Setup.Speed
	switch {
	case meals > room:
		return f.warnAt(f.keyOf(twists.Target), lang.Errorf("a snake fills this board after %d raspberries, short of %d points", room, w.Round.Target))
	case moves > 0 && meals > moves && round.Setup.ConstantSpeed():
		return f.warnAt(f.keyOf(twists.Target), lang.Errorf("a snake makes %d moves in this time, too few for %d points", moves, w.Round.Target))
	}
	return nil
}
