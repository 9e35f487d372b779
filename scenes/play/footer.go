package play

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/replays"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// showFooter shows the keys of the present phase, and returns the page above them.
func showFooter(f *ui.Frame, l *Loop) ui.Rect {
	var hints []ui.Hint
	switch {
	case l.phase == Paused:
		hints = []ui.Hint{ui.On(controls.Pause, lang.T("Resume"), nil), ui.ChooseHint()}
	case l.ShowsResult():
		hints = resultHints(l)
	case l.phase == Running && l.overtime.hurrying():
		hints = []ui.Hint{
			ui.On(controls.Confirm, lang.T("Skip to the end"), func() { l.overtime.skipped = true }),
			ui.On(controls.Pause, lang.T("Pause"), l.pause),
		}
	case l.phase != Ended && l.Hints != nil:
		hints = l.Hints()
	case l.phase != Ended:
		hints = playingHints(l)
	}
	page := f.Footer(hints...)
	showPills(f, l, ui.Rect{X: page.X, Y: page.Y + page.H, W: page.W, H: f.Bounds().H - page.H})
	return page
}

func wayOutHints(l *Loop) []ui.Hint {
	if l.notes.isTrial() { // one key ends it
		label, leave := l.origin.Exit()
		return []ui.Hint{ui.On(controls.Back, label, leave), ui.Key(ebiten.KeyP, controls.PadStart, lang.T("Pause"), l.pause)}
	}
	if l.room != nil {
		return []ui.Hint{ui.On(controls.Pause, lang.T("Menu"), l.pause)}
	}
	return []ui.Hint{ui.On(controls.Pause, lang.T("Pause"), l.pause)}
}

func playingHints(l *Loop) []ui.Hint {
	hints := wayOutHints(l)
	if l.room == nil && l.phase == Waiting && l.ghost == nil && canRace(l) {
		hints = append(hints, ui.Key(raceKey, controls.PadY, lang.T("Race your best"), func() { race(l) }))
	}
	for _, who := range l.People.Desk {
		label := words.SeatName(l.Setup(), who.Player.Slot)
		if l.People.Lone() != nil {
			label = lang.T("Steer")
		}
		if len(l.People.Desk) <= 2 { // for more there is no room, and the tags on the board name the keys
			hints = append(hints, ui.Note(who.DeviceNames(&l.App.Keys), label))
		}
		if usesAction(l.Setup()) {
			hints = append(hints, ui.Note(who.ActionNames(&l.App.Keys), actionLabel(l.Setup())))
		}
	}
	return hints
}

func resultHints(l *Loop) []ui.Hint {
	hints := []ui.Hint{ui.On(controls.Back, lang.T("Back"), l.App.Pop)}
	if l.toCrash != nil || replayEndsInCrash(l.Recorder) {
		hints = append(hints, ui.Key(ebiten.KeyC, controls.PadY, lang.T("The crash, slowly"), func() {
			replays.WatchCrash(l.App, cmp.Or(l.toCrash, l.Recorder.Replay()), l.World().Beat.Interval)
		}))
	}
	if l.World().Round.Step == 0 {
		return hints // nothing was recorded
	}
	return append(hints, l.result.replay.StarHint(l.App, lang.T("Star the replay")))
}

// showPills says, at the end of the footer's line, how a race stands, why nobody here steers, and whether the round is hurried or practice.
func showPills(f *ui.Frame, l *Loop, line ui.Rect) {
	pill := func(text string, ink ui.Ink) {
		style := ui.Style{Bold: true, Align: ui.Center, Color: ink.Text}
		area := line.CutRight(style.Width(text)+28).Pad(0, 7)
		line.CutRight(8)
		f.Round(area, area.H, ink.Fill)
		f.Text(area, text, style)
	}
	if l.ghost != nil {
		switch lead, behind := l.ghost.leadOf(l.Status(), l.phase == Ended), f.Ink(false); {
		case lead > 0:
			pill(lang.T("▲ %d ahead", lead), f.Ink(true))
		case lead < 0:
			behind.Text = f.Colors.Warning
			pill(lang.T("▼ %d behind", -lead), behind)
		default:
			pill(lang.T("Tied with your best"), f.Ink(false))
		}
	}
	if l.room != nil && roomState(l) != "" {
		pill(roomState(l), f.Ink(true))
	}
	if l.phase == Running && l.overtime.hurrying() {
		pill("►► "+lang.T("The bots play on"), f.Ink(true))
	}
	if l.Recorder.Practice && l.phase != Ended {
		pill(lang.T("Practice"), f.Ink(false))
	}
}
