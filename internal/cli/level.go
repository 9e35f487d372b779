package cli

import (
	"cmp"
	"fmt"

	"snake/internal/level"
	"snake/internal/store"
	"snake/internal/textfile"
	"snake/scenes"
	"snake/scenes/editor"
	"snake/scenes/shell"
)

type levelCommand struct {
	Check levelCheckCommand `cmd:"" help:"Say whether levels can be played, and if not, where and why."`
	Solve levelSolveCommand `cmd:"" help:"Find the fewest moves that clear a puzzle."`
	Edit  levelEditCommand  `cmd:"" help:"Open the level editor."`
}

type levelEditCommand struct {
	File string `arg:"" optional:"" help:"A level's file, which need not exist yet, or a level from 'snake list levels'."`
}

func (c levelEditCommand) Run() error {
	var entry level.Entry
	if c.File != "" {
		saved, _ := savedLevels() // on an error, level files and the campaign still open
		entry = levelOrFile(c.File, saved)
	}
	return openWindow(func(g *scenes.Game) (shell.Scene, error) { return editor.Open(g.App, g.Rounds, entry) })
}

// levelOrFile treats a name as a path if no level has it.
func levelOrFile(name string, saved []level.Entry) level.Entry {
	if entry, unknown := level.Find(name, saved); unknown == nil {
		return entry
	}
	return level.Entry{Path: name}
}

type levelCheckCommand struct {
	Files []string `arg:"" name:"file" help:"Levels in the game's own format, GNOME Nibbles' .gnl, or from 'snake list levels'."`
}

// maxProblems is how many of a file's problems are printed.
const maxProblems = 20

func (c levelCheckCommand) Run(streams Streams) error {
	unplayable := 0
	saved, _ := savedLevels() // on an error, level files and the campaign still open
	names := expandPatterns(c.Files)
	for _, name := range names {
		file, playable := checkLevel(streams, levelOrFile(name, saved))
		if !playable {
			unplayable++
		} else if _, err := fmt.Fprintf(streams.Out, "%s: ok, %s, %s\n", textfile.Printable(name), file.Name, file.Size); err != nil {
			return err
		}
	}
	if unplayable > 0 {
		return fmt.Errorf("%d of %d levels cannot be played", unplayable, len(names))
	}
	return nil
}

// checkLevel prints a level's problems.
func checkLevel(streams Streams, entry level.Entry) (file *level.File, playable bool) {
	file, err := entry.Read()
	if err != nil {
		fmt.Fprintln(streams.Err, err)
		return nil, false
	}
	problems := file.Problems()
	for _, problem := range problems[:min(len(problems), maxProblems)] {
		fmt.Fprintln(streams.Err, problem.Err)
	}
	if more := len(problems) - maxProblems; more > 0 {
		fmt.Fprintf(streams.Err, "%s: and %d more\n", textfile.Printable(entry.Path), more)
	}
	return file, len(problems) == 0 || !problems[0].Fatal
}

func savedLevels() ([]level.Entry, error) {
	home, err := store.Home()
	if err != nil {
		return nil, nil // no folder, so nothing is saved
	}
	return level.Saved(home)
}

// playableLevel reads the level that --level names.
func playableLevel(name string) (*level.File, level.Entry, error) {
	saved, unlisted := savedLevels()
	entry, err := level.Find(name, saved)
	if err != nil {
		return nil, entry, cmp.Or(unlisted, err)
	}
	file, err := entry.Read()
	if err != nil {
		return nil, entry, err
	}
	return file, entry, file.Playable()
}
