package cli

import (
	"strings"

	"snake/internal/mix"
	"snake/internal/store"
)

// listSavedModes gives a mode's mistake, or the folder's, in place of a description.
func listSavedModes() (rows []listed) {
	dir, err := store.Dir()
	if err != nil {
		return nil // no folder, so nothing is saved
	}
	all, err := mix.List(store.Open(dir))
	if err != nil {
		return []listed{{About: err.Error()}}
	}
	for _, saved := range all {
		row := listed{ID: saved.ID, Name: saved.Setup.Title}
		if saved.Err != nil {
			row.About = saved.Err.Error()
		} else {
			made := []string{saved.Setup.Mode}
			for _, twist := range saved.Setup.Twists {
				made = append(made, twist.String())
			}
			row.About, row.Details = "Saved: "+strings.Join(made, " + "), saved.Setup.Size().String()
		}
		rows = append(rows, row)
	}
	return rows
}
