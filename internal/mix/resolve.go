// Package mix makes setups from what is not in the catalogue: the modes that
// players save as files, and the daily challenge.
package mix

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snake/internal/match"
	"snake/internal/store"
	"snake/internal/textfile"
	"snake/systems/modes"
)

// Default is the default setup of a mode of the catalogue. For the daily challenge it is today's.
func Default(mode modes.Mode, today time.Time) match.Setup {
	if mode.ID == modes.Daily.ID {
		return Daily(today)
	}
	return match.Default(mode)
}

// Resolve finds the mode that a command line names: by its ID in the catalogue,
// the path of its file, or the name under which it was saved. Only the last
// needs the player's folder.
func Resolve(name string, today time.Time) Saved {
	mode, unknown := modes.ByID(name)
	if unknown == nil {
		return Saved{Setup: Default(mode, today)}
	}
	if strings.EqualFold(filepath.Ext(name), extension) || filepath.Base(name) != name && store.Exists(name) {
		return Read(name)
	}
	home, err := store.Home()
	if err != nil {
		return Saved{Err: unknown}
	}
	files, err := Files(home)
	if err != nil {
		return Saved{Err: err}
	}
	switch found := find(files, textfile.Tidy(name)); {
	case len(found) == 1:
		return found[0].Read()
	case len(found) > 1:
		return Saved{Err: fmt.Errorf("several saved modes are called %q: choose from %s", name, someIDs(found))}
	case len(files) > 0:
		unknown = fmt.Errorf("%w, %s", unknown, someIDs(files))
	}
	return Saved{Err: unknown}
}

// find prefers a file's name to the name written in it, and opens files only if it must.
func find(files []File, name string) []File {
	fileName := textfile.FileName(name)
	for _, matches := range []func(File) bool{
		func(f File) bool { return f.ID == name },
		func(f File) bool { return strings.EqualFold(f.ID, name) },
		func(f File) bool { return strings.EqualFold(f.Read().Setup.Title, name) },
		func(f File) bool { return f.ID == fileName && f.Read().Err != nil }, // so that its mistake is shown
	} {
		if found := slices.DeleteFunc(slices.Clone(files), func(f File) bool { return !matches(f) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// someIDs lists the first few files, for a message.
func someIDs(files []File) string {
	const most = 10
	var ids []string
	for _, file := range files[:min(len(files), most)] {
		ids = append(ids, file.ID)
	}
	if more := len(files) - most; more > 0 {
		ids = append(ids, fmt.Sprintf("and %d more in 'snake list modes'", more))
	}
	return strings.Join(ids, ", ")
}
