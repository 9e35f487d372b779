package play

import (
	"slices"

	"snake/internal/lang"
	"snake/scenes/icons"
	"snake/scenes/seats"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/render"
	"snake/systems/twists"
)

const briefingPadding, briefingHeading, briefingPrompt, noteGap = 14, 34, 28, 5

// showBriefing shows a card with as many of the new rules and then of the notes as it can without hiding a person's snake.
// It always has room for one new rule. It lies off the board if it fits the pad.
func showBriefing(f *ui.Frame, l *Loop, board, pad ui.Rect, inView landmarks) {
	const wide, narrow = 500, 280
	title, prompt := words.Title(l.Setup()), startPrompt(l)
	text := ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted}
	rules, notes := newRules(l, briefingNotes(l))
	var card ui.Rect
	for {
		widths := []float64{max(narrow, min(wide, board.W-2*cardMargin)), narrow}
		if len(rules) > 1 {
			widths = widths[:1] // a narrow card would be as tall as the board
		}
		var places, jutting []ui.Rect
		for _, width := range widths {
			height := 2*briefingPadding + briefingHeading + briefingPrompt + heightOfLines(rules, width-2*briefingPadding)
			for _, note := range notes {
				height += text.Height(note, width-2*briefingPadding) + noteGap
			}
			if height <= pad.H {
				places = append(places, pad.Centered(width, height))
			}
			for _, place := range cardPlaces(f, board, width, height) {
				if place.X < board.X || place.X+place.W > board.X+board.W {
					jutting = append(jutting, place) // even a narrow card on the board looks better
				} else {
					places = append(places, place)
				}
			}
		}
		if card = inView.clearest(append(places, jutting...)); inView.hiddenBy(card) < personWeight && (!f.Touch() || card.H <= board.H) || len(notes) == 0 && len(rules) <= 1 {
			break
		}
		if len(notes) > 0 {
			notes = notes[:min(len(notes)-1, 1)]
		} else {
			rules = rules[:len(rules)-1]
		}
	}
	l.meeting = l.unmet[:len(rules)]
	f.Card(card)
	card = card.Inset(briefingPadding)
	f.Text(card.CutTop(briefingHeading), title, ui.Style{Size: ui.Large, Bold: true, Align: ui.Center})
	f.Text(card.CutBottom(briefingPrompt), prompt, ui.Style{Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	for _, note := range notes {
		card.CutTop(f.Paragraph(card, note, text) + noteGap)
	}
	for _, rule := range rules {
		rule.show(f, l.App.Theme, &card)
	}
}

// briefingNotes come with the most important first.
func briefingNotes(l *Loop) (notes []string) {
	if usesAction(l.Setup()) && len(l.People.Desk) > 2 { // with fewer, the footer says it
		notes = append(notes, actionNote(l))
	}
	if l.ghost != nil {
		notes = append(notes, lang.T("The pale snake is your best round. Outscore it."))
	}
	briefing := l.origin.Briefing(l.Setup())
	if target := l.World().Round.Target; l.Series != nil && target > 0 { // the series may have set it, and the mode's own words be untrue
		own := words.About(l.Setup())
		notes = append(notes, lang.T("The first to %d points wins the round.", target))
		briefing = slices.DeleteFunc(briefing, func(note string) bool { return note == own || note == words.Rule(twists.Target) })
	}
	return append(notes, briefing...)
}

// showNameTag puts a living person's name and keys by their snake, and returns where.
func showNameTag(f *ui.Frame, l *Loop, pane render.Pane, inView landmarks, who *seats.Person) ui.Rect {
	const height, gap, mark = 34, 8, 20
	style := ui.Style{Size: ui.Small, Bold: true}
	name, keys := words.SeatName(l.Setup(), who.Player.Slot), who.DeviceNames(&l.App.Keys)
	if l.People.Lone() != nil && !isTelevision(l) {
		name = lang.T("You")
	}
	ink := f.Ink(false)
	if _, swipes := who.Swipes(); swipes && f.Touch() {
		keys = ""
	}
	if who.Ready && l.phase == Waiting {
		ink, keys = f.Ink(true), lang.T("Ready")
	}
	style.Color = ink.Text
	width := style.Width(name) + 2*gap
	if keys != "" {
		width += ui.ChipWidth(keys) + gap
	}
	if who.Player.Side != nil {
		width += mark + gap
	}
	tag := placeTag(f, l, pane, inView, who.Player, gap, ui.Rect{W: width, H: height})

	f.Round(tag, 10, ink.Fill)
	f.Outline(tag, 10, 2, l.App.Theme.Player(int(*who.Player.Color)).Main)
	inside := tag.Pad(gap, 0)
	if keys != "" {
		f.Chip(inside.CutRight(ui.ChipWidth(keys)), keys, ink)
	}
	if who.Player.Side != nil {
		icons.Team(f, l.App.Theme, inside.CutLeft(mark).Fit(1, 1), who.Player.Team())
		inside.CutLeft(gap)
	}
	f.Text(inside, name, style)
	return tag
}
