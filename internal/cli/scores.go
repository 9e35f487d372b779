package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"snake/internal/lang"
	"snake/internal/store"
	"snake/internal/textfile"
)

type scoresCommand struct {
	JSON bool `help:"Print one JSON object a line."`
}

type scoreLine struct {
	Setup   string    `json:"setup"`
	Place   int       `json:"place"`
	Name    string    `json:"name"`
	Date    time.Time `json:"date"`
	Score   int       `json:"score"`
	Length  int       `json:"length"`
	Seconds float64   `json:"seconds"`
	Round   string    `json:"round"`
}

func (c scoresCommand) Run(streams Streams) error {
	folder, err := store.Home()
	if err != nil {
		return err
	}
	for _, notice := range folder.Notices() {
		streams.warn(errors.New(notice))
	}
	tables := folder.Tables()
	if notices := folder.Notices(); len(notices) > 0 {
		return errors.New(strings.Join(notices, "; "))
	}
	if c.JSON {
		return printScoreLines(streams.Out, tables)
	}
	if len(tables) == 0 {
		fmt.Fprintln(streams.Err, "No scores yet.")
	}
	return printScoreTables(streams.Out, tables)
}

func printScoreLines(out io.Writer, tables []store.Table) error {
	lines := json.NewEncoder(out)
	for _, table := range tables {
		for i, s := range table.Scores {
			line := scoreLine{
				Setup: textfile.Printable(table.Setup), Place: i + 1, Name: textfile.Printable(s.Name), Date: s.Date,
				Score: s.Points, Length: s.Length, Seconds: s.Time.Seconds(), Round: textfile.Printable(s.Round),
			}
			if err := lines.Encode(line); err != nil {
				return err
			}
		}
	}
	return nil
}

func printScoreTables(out io.Writer, tables []store.Table) error {
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for n, table := range tables {
		if n > 0 {
			fmt.Fprintln(columns)
		}
		// Names come last, where wide characters cannot push a column out of line.
		fmt.Fprintf(columns, "%s\n#\tScore\tLength\tTime\tDate\t  Name\n", textfile.Printable(table.Setup))
		for i, s := range table.Scores {
			fmt.Fprintf(columns, "%d\t%d\t%d\t%s\t%s\t  %s\n", i+1, s.Points, s.Length, lang.Clock(s.Time), s.Day(), textfile.Printable(s.Name))
		}
	}
	return columns.Flush()
}
