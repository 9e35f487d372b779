// Package mix makes setups from what is not in the catalogue: the modes that
// players save as files, and the daily challenge.
package mix

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"snake/internal/match"
	"snake/internal/store"
	"snake/internal/textfile"
	"snake/systems/modes"
)

// Default is a mode of the catalogue as it comes today.
func Default(mode modes.Mode, today time.Time) match.Setup {
	if mode.ID == modes.Daily.ID {
		return Daily(today)
	}
	return match.Default(mode)
}

// Resolve finds the mode that a command line names: by its ID in the catalogue,
// the path of its file, or the name under which it was saved. Only the last
// needs the player's folder.
func Resolve(name string, today time.Time) (match.Setup, error) {
	mode, unknown := modes.ByID(name)
	if unknown == nil {
		return Default(mode, today), nil
	}
	if strings.EqualFold(filepath.Ext(name), extension) || filepath.Base(name) != name && store.Exists(name) {
		saved := Read(name)
		return saved.Setup, saved.Err
	}
	home, err := store.Home()
	if err != nil {
		return match.Setup{}, unknown
	}
	all, err := List(home)
	if err != nil {
		return match.Setup{}, err
	}
	if saved, found := find(all, name); found {
		return saved.Setup, saved.Err
	}
	for _, saved := range all {
		unknown = fmt.Errorf("%w, %s", unknown, saved.ID)
	}
	return match.Setup{}, unknown
}

// find prefers a file's name to the name written in it, which two files can share.
func find(all []Saved, name string) (Saved, bool) {
	name = textfile.Tidy(name)
	for _, matches := range []func(Saved) bool{
		func(s Saved) bool { return strings.EqualFold(s.ID, name) },
		func(s Saved) bool { return strings.EqualFold(s.Setup.Title, name) },
		func(s Saved) bool { return s.Err != nil && s.ID == textfile.FileName(name) },
	} {
		for _, saved := range all {
			if matches(saved) {
				return saved, true
			}
		}
	}
	return Saved{}, false
}
