package scenes

import (
	"snake/internal/lang"
	"snake/scenes/ui"
	"snake/systems/render"
)

const briefingPadding, briefingHeading, briefingPrompt, noteGap = 14, 34, 28, 5

// showBriefing says what is played and who is who, while the round waits for its
// first key. It says less rather than hide a person's snake.
func (p *play) showBriefing(f *ui.Frame, board render.Geometry) {
	const low, tall = 500, 280 // the widths of its two shapes
	widths := []float64{max(tall, min(low, f.Units(board.Board).W-2*cardMargin)), tall}
	view, all := p.showTags(f, board), p.briefingNotes()
	text := ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted}
	var card ui.Rect
	var notes []string
	for _, notes = range [][]string{all, all[:min(len(all), 1)], nil} {
		var places []ui.Rect
		for _, width := range widths {
			height := float64(2*briefingPadding + briefingHeading + briefingPrompt)
			for _, note := range notes {
				height += text.Height(note, width-2*briefingPadding) + noteGap
			}
			places = append(places, placesOn(f, board, width, height)...)
		}
		if card = view.clearest(places); view.hiddenBy(card) < personWeight {
			break
		}
	}
	f.Card(card)
	card = card.Inset(briefingPadding)
	f.Text(card.CutTop(briefingHeading), roundTitle(p.setup()), ui.Style{Size: ui.Large, Bold: true, Align: ui.Center})
	f.Text(card.CutBottom(briefingPrompt), lang.T("Press a direction to start"), ui.Style{Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	for _, note := range notes {
		card.CutTop(f.Paragraph(card, note, text) + noteGap)
	}
}

// briefingNotes come in order of weight.
func (p *play) briefingNotes() (notes []string) {
	if p.ghost != nil {
		notes = append(notes, lang.T("The pale snake is your best round. Outscore it."))
	}
	return append(notes, p.origin.briefing(p.setup())...)
}

// showTags puts each person's name and keys by their snake, and returns all that is then to be seen.
func (p *play) showTags(f *ui.Frame, board render.Geometry) sights {
	const height, gap = 34, 8
	view := sightsOf(f, board, p.world())
	if len(p.world().Players) == 1 {
		return view
	}
	style := ui.Style{Size: ui.Small, Bold: true}
	for i := range p.steering.people {
		who := &p.steering.people[i]
		if who.player.Snake == nil {
			continue
		}
		name, keys := seatName(p.setup(), who.player.Slot), who.keys(&p.app.Keys)
		if len(p.steering.people) == 1 {
			name = lang.T("You")
		}
		head := f.Units(board.Rect(who.player.Snake.Head.Position()))
		tag := view.clearest(placesBy(head.Inset(-gap), f.Units(board.Outer), style.Width(name)+ui.ChipWidth(keys)+3*gap, height))
		view = append(view, sight{tag.Inset(-gap / 2), personWeight})

		f.Round(tag, 10, f.Colors.Panel)
		f.Outline(tag, 10, 2, p.app.Theme.Player(int(*who.player.Color)).Main)
		tag = tag.Pad(gap, 0)
		f.Chip(tag.CutRight(ui.ChipWidth(keys)), keys, f.Ink(false))
		f.Text(tag, name, style)
	}
	return view
}
