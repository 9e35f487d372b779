package scenes

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/ui"
)

func (p *play) hints() []ui.Hint {
	switch p.phase {
	case paused:
		return []ui.Hint{ui.On(controls.Pause, lang.T("Resume"), nil), chooseHint()}
	case ended:
		if !p.showsResult() {
			return nil
		}
		return append([]ui.Hint{ui.On(controls.Back, lang.T("Back"), p.app.Pop)}, slices.Concat(p.result.hints, p.replayHints())...)
	}
	hints := []ui.Hint{ui.On(controls.Pause, lang.T("Pause"), func() { p.enter(paused) })}
	if p.notes.trial { // one key ends it
		label, leave := p.origin.wayOut()
		hints[0] = ui.On(controls.Back, label, leave)
		hints = append(hints, ui.Key(ebiten.KeyP, controls.PadStart, lang.T("Pause"), func() { p.enter(paused) }))
	}
	if p.phase == waiting && p.ghost == nil && p.canRace() {
		hints = append(hints, ui.Key(raceKey, controls.PadY, lang.T("Race your best"), p.race))
	}
	if len(p.steering.people) > 2 {
		return hints // the tags on the board name the keys, and the footer has no room
	}
	for i := range p.steering.people {
		who := &p.steering.people[i]
		label := seatName(p.setup(), who.player.Slot)
		if len(p.steering.people) == 1 {
			label = lang.T("Steer")
		}
		hints = append(hints, ui.Note(who.keys(&p.app.Keys), label))
	}
	return hints
}

func (p *play) replayHints() (hints []ui.Hint) {
	if p.endedInCrash() {
		hints = append(hints, ui.Key(ebiten.KeyC, controls.PadY, lang.T("The crash, slowly"), func() {
			watchCrash(p.app, p.recorder.Replay(), p.world().Beat.Interval)
		}))
	}
	if p.world().Round.Step == 0 {
		return hints // nothing was recorded
	}
	return append(hints, p.result.replay.starHint(p.app, lang.T("Star the replay")))
}

// showRaceAndPractice says, at the end of the footer, how a race stands and whether the round is practice.
func (p *play) showRaceAndPractice(f *ui.Frame, page ui.Rect) {
	line := ui.Rect{X: page.X, Y: page.Y + page.H, W: page.W, H: f.Bounds().H - page.H}
	pill := func(text string, ink ui.Ink) {
		style := ui.Style{Bold: true, Align: ui.Center, Color: ink.Text}
		area := line.CutRight(style.Width(text)+28).Pad(0, 7)
		line.CutRight(8)
		f.Round(area, area.H, ink.Fill)
		f.Text(area, text, style)
	}
	if p.ghost != nil {
		switch lead, behind := p.lead(), f.Ink(false); {
		case lead > 0:
			pill(lang.T("▲ %d ahead", lead), f.Ink(true))
		case lead < 0:
			behind.Text = f.Colors.Warning
			pill(lang.T("▼ %d behind", -lead), behind)
		default:
			pill(lang.T("Tied with your best"), f.Ink(false))
		}
	}
	if p.recorder.Practice && p.phase != ended {
		pill(lang.T("Practice"), f.Ink(false))
	}
}
