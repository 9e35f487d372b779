package play

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
	"snake/internal/replay"
	"snake/scenes/replays"
	"snake/scenes/ui"
)

const raceKey = ebiten.KeyG

// Race starts a race against the best round of the setup, or stops racing.
func Race(l *Loop) (ui.Row, bool) {
	if l.ghost != nil {
		return ui.Button(lang.T("Stop racing"), func() { stopRacing(l) }).Key(raceKey), true
	}
	return ui.Button(lang.T("Race your best"), func() { race(l) }).Key(raceKey), canRace(l)
}

// canRace reports whether a lone snake has a best round to race.
func canRace(l *Loop) bool {
	return len(l.World().Players) == 1 && l.People.Lone() != nil && !l.notes.isTrial() && l.App.Store.Best(l.scores.key) > 0
}

// stopRacing starts a round with no ghost, and with raspberries of its own.
func stopRacing(l *Loop) {
	l.ghost = nil
	restart(l)
}

// race starts a round against the best one of this setup, with its raspberries.
func race(l *Loop) {
	l.abandon()
	next, err := newRace(l)
	if err != nil {
		l.App.Notify(replays.Problem(err))
		stopRacing(l)
		return
	}
	replace(l, next)
}

func newRace(l *Loop) (Scene, error) {
	id := l.ID() // the best, if the scores have been emptied
	if scores := l.App.Store.Scores(l.scores.key); len(scores) > 0 {
		id = scores[0].Round
	}
	best, err := l.App.Replays.ReadRound(id)
	if err != nil {
		return nil, err
	}
	if best.Setup.Key() != l.scores.key {
		return nil, replay.ErrDamaged
	}
	recorder, err := best.Race(recolored(l).Seats)
	if err != nil {
		return nil, err
	}
	return l.launcher.fromRecorder(recorder, nextNotes(l, id))
}
