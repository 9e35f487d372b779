package cli

import (
	"fmt"

	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/store"
	"snake/internal/textfile"
	"snake/scenes"
)

type levelCommand struct {
	Check levelCheckCommand `cmd:"" help:"Say whether levels can be played, and if not, where and why."`
	Edit  levelEditCommand  `cmd:"" help:"Open the level editor."`
}

type levelEditCommand struct {
	File string `arg:"" optional:"" help:"A level's file, which need not exist yet, or a level from 'snake list levels'."`
}

func (c levelEditCommand) Run() error {
	var entry level.Entry
	if c.File != "" {
		var unknown error
		if entry, unknown = level.Find(c.File, savedLevels()); unknown != nil {
			entry = level.Entry{Path: c.File}
		}
	}
	return openWindow(func(app *scenes.App) (scenes.Scene, error) { return scenes.EditLevel(app, entry) })
}

type levelCheckCommand struct {
	Files []string `arg:"" name:"file" help:"Levels in the game's own format, or GNOME Nibbles' .gnl."`
}

// maxProblems is how many of a file's problems are printed.
const maxProblems = 20

func (c levelCheckCommand) Run(streams Streams) error {
	unplayable := 0
	for _, path := range c.Files {
		if !checkLevel(streams, path) {
			unplayable++
		}
	}
	if unplayable > 0 {
		return fmt.Errorf("%d of %d levels cannot be played", unplayable, len(c.Files))
	}
	return nil
}

func checkLevel(streams Streams, path string) (playable bool) {
	file, err := level.Read(path)
	if err != nil {
		fmt.Fprintln(streams.Err, err)
		return false
	}
	problems := file.Problems()
	for _, problem := range problems[:min(len(problems), maxProblems)] {
		fmt.Fprintln(streams.Err, problem.Err)
	}
	if more := len(problems) - maxProblems; more > 0 {
		fmt.Fprintf(streams.Err, "%s: and %d more\n", textfile.Printable(path), more)
	}
	if len(problems) > 0 && problems[0].Fatal {
		return false
	}
	fmt.Fprintf(streams.Out, "%s: ok, %s, %s\n", textfile.Printable(path), file.Name, file.Size)
	return true
}

// savedLevels is none without a folder that can be read: files and the campaign still play.
func savedLevels() []level.Entry {
	dir, err := store.Dir()
	if err != nil {
		return nil
	}
	saved, _ := level.Saved(store.Open(dir))
	return saved
}

// onLevel is a setup on the level that --level names.
func onLevel(setup match.Setup, name string) (match.Setup, error) {
	entry, err := level.Find(name, savedLevels())
	if err != nil {
		return setup, err
	}
	file, err := entry.Read()
	if err != nil {
		return setup, err
	}
	return file.Apply(setup), file.Playable()
}

func listLevels() (rows []listed) {
	for _, entry := range append(level.BuiltIn(), savedLevels()...) {
		if file, err := entry.Read(); err != nil {
			rows = append(rows, listed{ID: entry.ID, About: err.Error(), Details: "unreadable"})
		} else {
			rows = append(rows, listed{ID: entry.ID, Name: file.Name, About: file.About, Details: fmt.Sprint(file.Size)})
		}
	}
	return rows
}
