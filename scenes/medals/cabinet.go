package medals

import (
	"cmp"
	"slices"
	"strconv"

	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/internal/textfile"
	"snake/scenes/icons"
	"snake/scenes/play"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// cabinet has a place for each challenge, and beside them the ladder and the best scores of one.
type cabinet struct {
	app        *shell.App
	rounds     *play.Launcher
	challenges []medals.Challenge
	held       []medals.Medal // in each of challenges
	grid       ui.Grid
}

const placeWidth, placeHeight = 62, 50

func newCabinet(app *shell.App, rounds *play.Launcher) cabinet {
	challenges := slices.DeleteFunc(medals.Challenges(), func(c medals.Challenge) bool {
		_, measured := medals.LadderOf(c.Setups[0])
		return !measured
	})
	return cabinet{app: app, rounds: rounds, challenges: challenges, grid: ui.Grid{Inspect: true}}
}

func (c *cabinet) fill(won medals.Won) {
	c.held = nil
	for _, challenge := range c.challenges {
		c.held = append(c.held, won.Of(challenge.Setups[0]))
	}
}

func (c *cabinet) focused() match.Setup { return c.challenges[c.grid.Focus].Setups[0] }

func (c *cabinet) show(f *ui.Frame, places, details ui.Rect) {
	if c.grid.RowHeight = placeHeight; f.Touch() {
		c.grid.RowHeight = placeWidth + 4
	}
	start := func(int) { c.rounds.Start(c.focused()) }
	c.grid.Show(f, places, len(c.challenges), int(places.W/placeWidth), start, func(i int, cell ui.Rect, ink ui.Ink) {
		challenge, icon := c.challenges[i], cell.Inset(4).Fit(1, 1)
		if challenge.Twist.ID == "" {
			icons.Mode(f, c.app.Theme, icon, challenge.Setups[0].Mode)
		} else {
			icons.Twist(f, c.app.Theme, icon, challenge.Twist)
		}
		medal := c.held[i]
		if medal == medals.None && i != c.grid.Focus {
			icons.Veil(f, icon, ink.Fill)
		}
		icons.MedalOn(f, c.app.Theme, ui.Rect{X: cell.X + cell.W - 25, Y: cell.Y + cell.H - 25, W: 23, H: 23}, medal)
	})
	c.showDetails(f, details)
}

func (c *cabinet) showDetails(f *ui.Frame, area ui.Rect) {
	const rowHeight = 32
	challenge, setup := c.challenges[c.grid.Focus], c.focused()
	ladder, _ := medals.LadderOf(setup)
	f.Text(area.CutTop(34), words.Title(setup), ui.Style{Size: ui.Large, Bold: true})
	aboutHeight := 86.0
	if f.Touch() {
		aboutHeight = 64 // the column is wider
	}
	f.Paragraph(area.CutTop(aboutHeight), cmp.Or(lang.Of(challenge.Twist.About), words.About(setup)), ui.Style{Size: ui.Small, Color: f.Colors.Muted})
	icons.Ladder(f, c.app.Theme, area.CutTop(icons.LadderHeight), ladder, c.held[c.grid.Focus])
	area.CutTop(12)

	scores := c.app.Store.Scores(setup.Key())
	if len(scores) == 0 {
		f.Outline(area, 12, 2, f.Colors.Panel)
		f.Text(area, lang.T("No scores yet"), ui.Caption(f))
	}
	for _, score := range scores[:min(len(scores), int(area.H/rowHeight))] {
		row := area.CutTop(rowHeight).Pad(0, 2)
		f.Round(row, 8, f.Colors.Panel)
		row = row.Pad(10, 0)
		f.Text(row.CutLeft(52), strconv.Itoa(score.Points), ui.Style{Bold: true})
		f.Text(row.CutRight(96), score.Day(), ui.Style{Size: ui.Small, Align: ui.End, Color: f.Colors.Muted})
		f.Text(row, textfile.Printable(score.Name), ui.Style{Size: ui.Small})
	}
}
