package play

import (
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/series"
	"snake/internal/sound"
)

// waitsForAll reports whether the round starts with a countdown, once every person is ready.
// Outside a series, a lone person's round starts at the first key, and so does an endless one, where nothing is lost by coming late.
func waitsForAll(l *Loop) bool {
	return l.Series != nil || len(l.People.Desk) > 1 && !series.Endless(l.Recorder.Match)
}

// gatherReady notes who has pressed a key of their own, and counts down when all have.
func gatherReady(l *Loop, in controls.Input) {
	switch anybody, all := l.People.ListenForReady(in, &l.App.Keys); {
	case all:
		l.startCounting()
	case anybody:
		l.App.Sound.Play(sound.MenuConfirm)
	}
}

// startPrompt says what the round is waiting for.
func startPrompt(l *Loop) string {
	switch {
	case l.room != nil:
		return lang.T("Get ready")
	case l.touch && waitsForAll(l):
		return lang.T("Swipe when ready")
	case l.touch:
		return lang.T("Swipe to start")
	case waitsForAll(l):
		return lang.T("Press a direction when ready")
	}
	return lang.T("Press a direction to start")
}
