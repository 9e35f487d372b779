package play

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
	"snake/scenes/options"
	"snake/scenes/replays"
	"snake/scenes/ui"
)

// Action makes a row of the pause or of the result, if the round has a use for it.
type Action func(*Loop) (row ui.Row, offered bool)

func rowsOf(l *Loop, actions []Action) (rows []ui.Row) {
	for _, action := range actions {
		if row, offered := action(l); offered {
			rows = append(rows, row)
		}
	}
	return rows
}

// Resume ends a pause.
func Resume(l *Loop) (ui.Row, bool) { return ui.Button(lang.T("Resume"), l.unpause), true }

// EndRound stops a round where it stands, and shows who led. A series leaves that to the rules.
func EndRound(l *Loop) (ui.Row, bool) {
	return withPauseKey(l, ebiten.KeyE, ui.Button(lang.T("End the round"), l.Finish)), l.Series == nil
}

// Restart gives a paused round up for a new one.
func Restart(l *Loop) (ui.Row, bool) {
	return withPauseKey(l, ebiten.KeyR, ui.Button(lang.T("Restart"), func() { restart(l) })), true
}

// Options opens the options over a pause.
func Options(l *Loop) (ui.Row, bool) {
	return withPauseKey(l, ebiten.KeyO, ui.Button(lang.T("Options"), func() { l.App.Push(options.ForRound(l.App, l.Setup())) })), true
}

// withPauseKey gives a row a key, unless it is one of a layout's: its player may not have seen the pause yet.
func withPauseKey(l *Loop, key ebiten.Key, row ui.Row) ui.Row {
	if _, _, bound := l.App.Keys.Find(key); bound {
		return row
	}
	return row.Key(key)
}

// Again follows a finished round with a new one.
func Again(l *Loop) (ui.Row, bool) {
	return ui.Button(lang.T("Play again"), func() { restart(l) }).Key(ebiten.KeyR), true
}

// WatchReplay opens a finished round in the viewer.
func WatchReplay(l *Loop) (ui.Row, bool) {
	return ui.Button(lang.T("Watch the replay"), func() { replays.Watch(l.App, l.Recorder.Replay()) }).Key(ebiten.KeyV), true
}

// Exit goes back to where the round came from.
func Exit(l *Loop) (ui.Row, bool) { return ui.Button(l.origin.Exit()), true }

// Quit ends the program.
func Quit(l *Loop) (ui.Row, bool) { return ui.Button(lang.T("Quit"), l.App.Quit), !l.App.InPage() }
