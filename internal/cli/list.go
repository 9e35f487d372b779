package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"

	"snake/internal/bot"
	"snake/internal/level"
	"snake/internal/mix"
	"snake/internal/store"
	"snake/systems/modes"
	"snake/systems/tiles"
	"snake/systems/twists"
)

type listCommand struct {
	What string `arg:"" enum:"modes,twists,levels,tiles,bots" help:"One of ${enum}."`
	JSON bool   `help:"Print one JSON object a line."`
}

type listed struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	About   string `json:"about"`
	Details string `json:"details,omitempty"`
	Puzzle  bool   `json:"puzzle,omitempty"`
}

// Run lists what comes with the game even if the player's folder cannot be read.
func (c listCommand) Run(streams Streams) error {
	lists := map[string]func() ([]listed, error){"modes": listModes, "twists": listTwists, "levels": listLevels, "tiles": listTiles, "bots": listBots}
	rows, unlisted := lists[c.What]()
	return cmp.Or(c.print(streams, rows), unlisted)
}

func (c listCommand) print(streams Streams, rows []listed) error {
	if c.JSON {
		lines := json.NewEncoder(streams.Out)
		for _, row := range rows {
			if err := lines.Encode(row); err != nil {
				return err
			}
		}
		return nil
	}
	table := tabwriter.NewWriter(streams.Out, 0, 0, 2, ' ', tabwriter.DiscardEmptyColumns)
	for _, row := range rows {
		fmt.Fprintf(table, "%s\v%s\v%s\n", row.ID, row.Details, row.About)
	}
	return table.Flush()
}

func listModes() (rows []listed, err error) {
	for _, mode := range modes.All() {
		rows = append(rows, listed{ID: mode.ID, Name: mode.Name, About: mode.About, Details: mode.Board.String()})
	}
	home, err := store.Home()
	if err != nil {
		return rows, nil // no folder, so nothing is saved
	}
	all, err := mix.List(home)
	for _, saved := range all {
		rows = append(rows, savedMode(saved))
	}
	return rows, err
}

func savedMode(saved mix.Saved) listed {
	if saved.Err != nil {
		return unreadable(saved.ID, saved.Err)
	}
	made := []string{saved.Setup.Mode}
	for _, twist := range saved.Setup.Twists {
		made = append(made, twist.String())
	}
	return listed{ID: saved.ID, Name: saved.Setup.Title, About: "Saved: " + strings.Join(made, " + "), Details: saved.Setup.Size().String()}
}

// unreadable is the text that a listing shows for a file with an error.
func unreadable(id string, err error) listed {
	return listed{ID: id, Name: id, About: err.Error(), Details: "unreadable"}
}

func listLevels() (rows []listed, err error) {
	saved, err := savedLevels()
	for _, entry := range append(level.Shipped(), saved...) {
		if file, err := entry.Read(); err != nil {
			rows = append(rows, unreadable(entry.ID, err))
		} else {
			rows = append(rows, listed{ID: entry.ID, Name: file.Name, About: file.About, Details: fmt.Sprint(file.Size), Puzzle: file.Puzzle})
		}
	}
	return rows, err
}

func listTwists() (rows []listed, _ error) {
	for _, twist := range twists.All() {
		var params []string
		for _, param := range twist.Params {
			params = append(params, fmt.Sprintf("%s %d", param.Name, param.Value))
		}
		rows = append(rows, listed{ID: twist.ID, Name: twist.Name, About: twist.About, Details: strings.Join(params, ", ")})
	}
	return rows, nil
}

func listTiles() (rows []listed, _ error) {
	for _, tile := range tiles.All() {
		rows = append(rows, listed{ID: tile.ID, Name: tile.Name, About: tile.About, Details: tile.Symbols})
	}
	return rows, nil
}

func listBots() (rows []listed, _ error) {
	for _, bot := range bot.All() {
		rows = append(rows, listed{ID: bot.ID, Name: bot.Name, About: bot.About})
	}
	return rows, nil
}
