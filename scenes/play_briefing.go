package scenes

import (
	"slices"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/ui"
	"snake/systems/render"
)

// briefedTwists is how many twists the briefing explains. Of more it gives only the names.
const briefedTwists = 4

// showBriefing says what is played and who is who, while the round waits for its first key.
func (p *play) showBriefing(f *ui.Frame, board render.Geometry) {
	const width, padding = 470, 14
	notes, text := p.briefingNotes(), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted}
	height := 34 + text.Height(notes, width) + 34
	inside := p.clearOfHeads(f, board, width+2*padding, height+2*padding)
	f.Card(inside)
	inside = inside.Inset(padding)
	f.Text(inside.CutTop(34), roundTitle(p.setup()), ui.Style{Size: ui.Large, Bold: true, Align: ui.Center})
	f.Text(inside.CutBottom(28), lang.T("Press a direction to start"), ui.Style{Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	f.Paragraph(inside, notes, text)
	p.showTags(f, board)
}

func (p *play) briefingNotes() string {
	if p.stage != nil {
		return p.stageNotes()
	}
	setup := p.setup()
	var notes []string
	if about := roundAbout(setup); about != "" {
		notes = append(notes, about)
	}
	if len(setup.Twists) > briefedTwists {
		return lines(append(notes, twistNames(setup)))
	}
	for _, twist := range setup.Twists {
		notes = append(notes, lang.T("%s: %s", lang.Of(twist.Name), lang.Of(twist.About)))
	}
	return lines(notes)
}

// clearOfHeads is the place on the board for a card that hides the fewest snakes and raspberries.
func (p *play) clearOfHeads(f *ui.Frame, board render.Geometry, width, height float64) ui.Rect {
	const tagReach = 70
	area := f.Units(board.Board).Inset(10)
	middle := area.Centered(width, height)
	top, bottom := middle, middle
	top.Y, bottom.Y = area.Y, area.Y+area.H-height
	hides := func(card ui.Rect) (cost int) {
		covers := func(r ui.Rect, at components.Position) bool { return board.Centre(at).In(f.Pixels(r)) }
		for _, h := range p.steering.helms {
			if snake := h.player.Snake; snake != nil && covers(card.Inset(-tagReach), snake.Head.Position()) {
				cost += 100
			}
		}
		for _, raspberry := range p.world().Raspberries {
			if covers(card.Inset(-10), raspberry.Position()) {
				cost++
			}
		}
		return cost
	}
	return slices.MinFunc([]ui.Rect{middle, bottom, top}, func(a, b ui.Rect) int { return hides(a) - hides(b) })
}

// showTags puts each person's name and keys by their snake.
func (p *play) showTags(f *ui.Frame, board render.Geometry) {
	const height, gap = 34, 8
	if len(p.world().Players) == 1 {
		return
	}
	style, within := ui.Style{Size: ui.Small, Bold: true}, f.Units(board.Outer)
	for i := range p.steering.helms {
		h := &p.steering.helms[i]
		if h.player.Snake == nil {
			continue
		}
		name, keys := seatName(p.setup(), h.player.Slot), h.keys(&p.app.Keys)
		if len(p.steering.helms) == 1 {
			name = lang.T("You")
		}
		head := f.Units(board.Rect(h.player.Snake.Head.Position()))
		tag := head.Centered(style.Width(name)+ui.ChipWidth(keys)+3*gap, height)
		tag.X = max(within.X, min(tag.X, within.X+within.W-tag.W))
		if tag.Y = head.Y - height - gap; tag.Y < within.Y {
			tag.Y = head.Y + head.H + gap
		}
		f.Round(tag, 10, f.Colors.Panel)
		f.Outline(tag, 10, 2, p.app.Theme.Player(int(*h.player.Color)).Main)
		tag = tag.Pad(gap, 0)
		f.Chip(tag.CutRight(ui.ChipWidth(keys)), keys, f.Ink(false))
		f.Text(tag, name, style)
	}
}
