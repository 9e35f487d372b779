package lobby

import (
	"slices"
	"strconv"
	"strings"

	"snake/internal/lang"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/series"
	"snake/scenes/gallery"
	"snake/scenes/levels"
	"snake/scenes/modelist"
	"snake/scenes/play"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/modes"
	"snake/systems/twists"
)

// gameColumn is what is played, and for how long. The mode list, the levels and the gallery do the choosing.
type gameColumn struct {
	app     *shell.App
	rounds  *play.Launcher
	state   *lobby.Lobby
	onWins  func()
	preview preview.Preview
}

func (c *gameColumn) rows(setup match.Setup) []ui.Row {
	bare := setup
	bare.Level = nil
	mode, level, count := words.Title(bare), lang.T("None"), len(setup.Twists)-min(setup.TeamCount(), 1)
	if setup.Level != nil {
		level = words.Title(setup)
	}
	twistCount := strconv.Itoa(count)
	if c.state.Shuffled {
		mode, level, twistCount = lang.T("Party modes"), "", ""
	} else if count == 0 {
		twistCount = lang.T("None")
	}
	link := func(label, chosen string, open func() shell.Scene) ui.Row {
		return ui.Button(label, func() { c.app.Push(open()) }).Detail(chosen + "  ►")
	}
	return []ui.Row{
		c.winsRow(),
		ui.Toggle(lang.T("Shuffle"), c.state.Shuffled, func(on bool) { c.state.Shuffled = on }).Help(partyHelp()),
		link(lang.T("Mode"), mode, func() shell.Scene { return modelist.NewPicker(c.app, c.state.SetMode) }).Help(c.about(bare)),
		link(lang.T("Level"), level, func() shell.Scene { return levels.NewPicker(c.app, c.rounds, setup, c.state.SetGame) }).
			Help(lang.T("Play among the walls and warps of a level.")),
		link(lang.T("Twists"), twistCount, func() shell.Scene { return gallery.NewPicker(c.app, setup, c.state.SetGame) }).
			Help(lang.T("Add twists, or change the board and the speed.")),
		c.teamsRow(setup),
	}
}

func (c *gameColumn) about(setup match.Setup) string {
	if c.state.Shuffled {
		return partyHelp()
	}
	return words.About(setup)
}

func partyHelp() string {
	var names []string
	for _, mode := range series.PartyModes() {
		names = append(names, lang.Of(mode.Name))
	}
	return lang.T("A different mode in each round: %s.", strings.Join(names, " · "))
}

func (c *gameColumn) winsRow() ui.Row {
	offered := slices.Compact(slices.Sorted(slices.Values([]int{1, 2, 3, 4, 5, 7, 10, 15, 20, c.state.Wins})))
	names := []string{lang.T("One round")}
	for _, wins := range offered[1:] {
		names = append(names, lang.T("First to %d", wins))
	}
	return ui.Choice(lang.T("Series"), names, slices.Index(offered, c.state.Wins), func(i int) {
		c.state.Wins = offered[i]
		c.onWins()
	}).Help(lang.T("How many rounds it takes to win. A mode with no end gets a target or a timer."))
}

func (c *gameColumn) teamsRow(setup match.Setup) ui.Row {
	names := []string{lang.T("None")}
	for count := 2; count <= twists.MaxTeams; count++ {
		names = append(names, strconv.Itoa(count))
	}
	return ui.Choice(lang.T("Teams"), names, max(setup.TeamCount()-1, 0), func(i int) { c.state.SetTeamCount(i + 1) }).Help(lang.Of(twists.Teams.About))
}

func (c *gameColumn) showPreview(f *ui.Frame, area ui.Rect, setup match.Setup) {
	if len(setup.Seats) > 0 {
		c.preview.Show(f, c.app, area, c.pictured(setup))
	}
}

// pictured is the setup that the preview plays. Light cycles stands for the shuffled modes.
func (c *gameColumn) pictured(setup match.Setup) match.Setup {
	if !c.state.Shuffled {
		return setup
	}
	sample := match.Default(modes.LightCycles)
	sample.Seats, sample.Board.Width, sample.Board.Height = setup.Seats, 32, 16
	if count := setup.TeamCount(); count > 0 {
		return sample.With(twists.Teams.With(count))
	}
	return sample
}
