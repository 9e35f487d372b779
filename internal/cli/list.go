package cli

import (
	"encoding/json"
	"fmt"
	"text/tabwriter"

	"snake/internal/bot"
	"snake/systems/modes"
	"snake/systems/twists"
)

type listCommand struct {
	What string `arg:"" enum:"modes,twists,levels,bots" help:"One of ${enum}."`
	JSON bool   `help:"Print one JSON object a line."`
}

type listed struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	About   string `json:"about"`
	Details string `json:"details,omitempty"`
}

func (c listCommand) Run(streams Streams) error {
	rows := map[string]func() []listed{"modes": listModes, "twists": listTwists, "levels": listLevels, "bots": listBots}[c.What]()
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

func listModes() (rows []listed) {
	for _, mode := range modes.All() {
		rows = append(rows, listed{mode.ID, mode.Name, mode.About, mode.Board.String()})
	}
	return append(rows, listSavedModes()...)
}

func listTwists() (rows []listed) {
	for _, twist := range twists.All() {
		row, separator := listed{ID: twist.ID, Name: twist.Name, About: twist.About}, ""
		for _, param := range twist.Params {
			row.Details += fmt.Sprintf("%s%s %d", separator, param.Name, param.Value)
			separator = ", "
		}
		rows = append(rows, row)
	}
	return rows
}

func listBots() (rows []listed) {
	for _, bot := range bot.All() {
		rows = append(rows, listed{ID: bot.ID, Name: bot.Name, About: bot.About})
	}
	return rows
}
