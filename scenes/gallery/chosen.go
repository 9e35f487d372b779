package gallery

import (
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/choices"
	"snake/scenes/preview"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// showChosen is the right half: the setup in play, its rule, and the three choices that are one press each.
func (g *Gallery) showChosen(f *ui.Frame, area ui.Rect) {
	const buttonWidth, ruleHeight, gap = 124, 64, 8
	setup := g.blend.setup()
	area = area.Centered(area.W, min(area.H, area.W+300))
	heading := area.CutTop(42)
	f.Button(heading.CutRight(buttonWidth), g.finishHint())
	heading.CutRight(gap)
	showHeading(f, g.app.Theme, heading, &g.blend, ui.Start)
	area.CutTop(gap)

	showQuickChoices(f, area.CutBottom(quickChoicesHeight), &g.blend)
	area.CutBottom(gap)
	preview.ShowMedals(f, g.app, &area, setup, g.blend.usual(), g.won.Of(setup))
	f.Paragraph(area.CutBottom(ruleHeight), g.rule(), ui.Style{Size: ui.Medium, Align: ui.Center})
	area.CutBottom(gap)
	g.preview.Show(f, g.app, area, g.app.Profile.WithColor(setup))
}

// showChosenByTouch has only the setup in play, its rule and its medals.
func (g *Gallery) showChosenByTouch(f *ui.Frame, area ui.Rect) {
	setup := g.blend.setup()
	preview.ShowMedals(f, g.app, &area, setup, g.blend.usual(), g.won.Of(setup))
	area.CutBottom(4)
	picture, about := preview.Divide(area, 96)
	g.preview.Show(f, g.app, picture, g.app.Profile.WithColor(setup))
	about = about.Centered(about.W, min(about.H, 160))
	showHeading(f, g.app.Theme, about.CutTop(38), &g.blend, ui.Center)
	preview.Caption(f, about, g.rule())
}

// rule is about the row or the tile that has the focus.
func (g *Gallery) rule() string {
	twist := g.blend.focused
	switch why := choices.Conflict(g.blend.twists(), twist); {
	case g.tab == setupTab:
		return g.list.Help()
	case g.blend.browsing():
		return lang.Of(twist.About)
	case g.surprised && len(g.blend.twists()) > 0 || g.tab == boardTab:
		return words.TwistNames(match.Setup{Twists: g.blend.twists()}) // without those that the board brings
	case why != "":
		return why
	}
	return words.Rule(twist)
}
