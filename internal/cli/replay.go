package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/tabwriter"
	"time"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/internal/textfile"
	"snake/scenes"
	"snake/scenes/replays"
	"snake/scenes/shell"
)

type replayCommand struct {
	File  string `arg:"" help:"A replay."`
	Check bool   `help:"Verify it with no window, and print its result."`
	JSON  bool   `help:"As --check, with the result as one line of JSON."`

	GIF   string   `name:"gif" placeholder:"OUT" help:"Draw it into an animated GIF."`
	From  *moment  `placeholder:"TIME" help:"Start the GIF here, such as 1:05, 65 or 1m5s."`
	To    *moment  `placeholder:"TIME" help:"End the GIF here."`
	Speed *float64 `placeholder:"X" help:"The GIF's speed, 0.25 to 64 times the round's."`
	Width *int     `placeholder:"PIXELS" help:"The GIF's width, 320 to 1920 (default: 640)."`
}

func (c replayCommand) Run(streams Streams) error {
	if c.GIF == "" && (c.From != nil || c.To != nil || c.Speed != nil || c.Width != nil) {
		return errors.New("--from, --to, --speed and --width go with --gif")
	}
	r, err := replay.ReadFile(c.File)
	if err != nil {
		return err
	}
	checks := c.Check || c.JSON
	if checks {
		err = c.check(streams, r)
	}
	switch {
	case err != nil:
	case c.GIF != "":
		err = c.export(streams, r)
	case !checks:
		err = openWindow(func(g *scenes.Game) (shell.Scene, error) { return replays.NewViewer(g.App, r) })
	}
	if errors.Is(err, replay.ErrDiverged) {
		return textfile.InFile(c.File, err)
	}
	return err
}

func (c replayCommand) check(streams Streams, r *replay.Replay) error {
	progress := newProgress(streams, max(r.Steps, 1), "Checking")
	result, err := r.Check(progress.set)
	progress.hide()
	switch {
	case err != nil:
		return err
	case c.JSON:
		return json.NewEncoder(streams.Out).Encode(result)
	}
	return writeResult(streams.Out, r, result)
}

func writeResult(to io.Writer, r *replay.Replay, result match.Result) error {
	practice := ""
	if r.Practice {
		practice = ", practice"
	}
	fmt.Fprintf(to, "%s, seed %d%s\n%s after %d steps (%v), hash %s\n\n",
		r.Setup.Key(), result.Seed, practice, result.Outcome, result.Steps, r.Elapsed.Round(time.Second/10), result.Hash)
	table := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "snake\tscore\tlength")
	for _, snake := range result.Snakes {
		fmt.Fprintf(table, "%s\t%d\t%d", snake.Name, snake.Score, snake.Length)
		if snake.Winner {
			fmt.Fprint(table, "\twinner")
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func (c replayCommand) export(streams Streams, r *replay.Replay) error {
	if !strings.EqualFold(filepath.Ext(c.GIF), ".gif") {
		return fmt.Errorf("--gif needs a name that ends in .gif, not %q", c.GIF) // so that a slip cannot overwrite a replay
	}
	home, err := store.Home()
	if err != nil {
		return err
	}
	clip := replays.Clip{
		From: time.Duration(given(c.From, 0)), To: time.Duration(given(c.To, moment(r.Elapsed))),
		Speed: given(c.Speed, 1), Width: given(c.Width, replays.GIFWidth),
	}
	ctx, stop := interruptible()
	defer stop()
	const percent = 100
	progress := newProgress(streams, percent, "Drawing")
	defer progress.hide()
	return replays.ExportGIF(ctx, home, r, clip, c.GIF, func(drawn, frames int) { progress.set(percent * drawn / frames) })
}

func given[T any](flag *T, otherwise T) T {
	if flag == nil {
		return otherwise
	}
	return *flag
}
