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
	page := f.Footer(hintsOf(l)...)
	line := ui.Rect{X: page.X, Y: page.Y + page.H, W: page.W, H: f.Bounds().H - page.H}
	for _, p := range pillsOf(f, l) {
		style := ui.Style{Bold: true, Align: ui.Center, Color: p.ink.Text}
		area := line.CutRight(style.Width(p.text)+28).Pad(0, 7)
		line.CutRight(8)
		f.Round(area, area.H, p.ink.Fill)
		f.Text(area, p.text, style)
	}
	return page
}

// hintsOf are the keys of the present phase. Those that pause or leave are for keys only, since a touchscreen has the pause button.
func hintsOf(l *Loop) (hints []ui.Hint) {
	switch {
	case l.phase == Paused:
		hints = []ui.Hint{ui.On(controls.Pause, lang.T("Resume"), nil), ui.ChooseHint(), ui.On(controls.Confirm, lang.T("Select"), nil)}
	case l.ShowsResult():
		hints = resultHints(l)
	case l.phase == Running && l.overtime.hurrying():
		hints = []ui.Hint{
			ui.On(controls.Confirm, lang.T("Skip to the end"), func() { l.overtime.skipped = true }),
			ui.On(controls.Pause, lang.T("Pause"), l.pause).KeysOnly(),
		}
	case l.phase != Ended && l.Hints != nil:
		hints = l.Hints()
	case l.phase != Ended:
		hints = playingHints(l)
	}
	return hints
}

func wayOutHints(l *Loop) []ui.Hint {
	if l.notes.isTrial() { // one key ends it
		label, leave := l.origin.Exit()
		return []ui.Hint{ui.On(controls.Back, label, leave).KeysOnly(), ui.Key(ebiten.KeyP, controls.PadStart, lang.T("Pause"), l.pause).KeysOnly()}
	}
	if l.room != nil {
		return []ui.Hint{ui.On(controls.Pause, lang.T("Room menu"), l.pause).KeysOnly()}
	}
	return []ui.Hint{ui.On(controls.Pause, lang.T("Pause"), l.pause).KeysOnly()}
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
	hints := []ui.Hint{ui.On(controls.Back, lang.T("Back"), l.App.Pop).KeysOnly()}
	if l.toCrash != nil || replayEndsInCrash(l.Recorder) {
		hints = append(hints, ui.Key(ebiten.KeyC, controls.PadY, lang.T("Watch the crash"), func() {
			replays.WatchCrash(l.App, cmp.Or(l.toCrash, l.Recorder.Replay()), l.World().Beat.Interval)
		}))
	}
	if l.World().Round.Step == 0 {
		return hints // nothing was recorded
	}
	return append(hints, l.result.replay.StarHint(l.App, lang.T("Star the replay")))
}

type pill struct {
	text string
	ink  ui.Ink
}

// pillsOf say how a race stands, why nobody here steers, and whether the round is hurried or practice.
func pillsOf(f *ui.Frame, l *Loop) (pills []pill) {
	add := func(text string, ink ui.Ink) { pills = append(pills, pill{text, ink}) }
	if l.ghost != nil {
		switch lead, behind := l.ghost.leadOf(l.Status(), l.phase == Ended), f.Ink(false); {
		case lead > 0:
			add(lang.T("▲ %d ahead", lead), f.Ink(true))
		case lead < 0:
			behind.Text = f.Colors.Warning
			add(lang.T("▼ %d behind", -lead), behind)
		default:
			add(lang.T("Tied with your best"), f.Ink(false))
		}
	}
	if l.room != nil && roomState(l) != "" {
		add(roomState(l), f.Ink(true))
	}
	if l.phase == Running && l.overtime.hurrying() {
		add("►► "+lang.T("The bots play on"), f.Ink(true))
	}
	if l.Recorder.Practice && l.phase != Ended {
		add(lang.T("Practice"), f.Ink(false))
	}
	return pills
}
