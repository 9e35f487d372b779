package play

import "snake/internal/match"

// restart plays the setup again, with what the player has changed in the options meanwhile.
func restart(l *Loop) {
	if l.ghost != nil {
		race(l)
		return
	}
	if l.Series != nil {
		l.abandon()
		goOn(l)
		return
	}
	setup := recolored(l)
	if l.App.Settings.SpeedOf(setup.Mode) != l.settings.SpeedOf(setup.Mode) {
		setup = l.App.Profile.WithSpeed(setup)
	}
	l.abandon()
	Next(l, setup)
}

// recolored is the setup in the player's colour if that has changed. Else a lobby's colours stand.
func recolored(l *Loop) match.Setup {
	if l.App.Settings.Color != l.settings.Color {
		return l.App.Profile.WithColor(l.Setup())
	}
	return l.Setup()
}

// Next follows a round that has ended with one of a setup, for the same people on the same keys.
func Next(l *Loop, setup match.Setup) {
	open(l, setup.Reseeded(nextSeed(l)), nextNotes(l, ""))
}

func nextSeed(l *Loop) uint64 {
	if l.notes.Seed != nil {
		return *l.notes.Seed
	}
	return l.App.Seed()
}

// open starts a round in place of this one.
func open(l *Loop, setup match.Setup, notes roundNotes) {
	next, err := l.launcher.fromSetup(setup, notes)
	if err != nil {
		l.App.Replace(errorScreen{l.App, err})
		return
	}
	replace(l, next)
}

// nextNotes are those of a round that follows this one, and races a rival unless that is "".
func nextNotes(l *Loop, rival string) roundNotes {
	notes := l.notes
	notes.Devices, notes.Rival = l.People.Devices(), rival
	return notes
}

// replace shows the next round in place of this one. If this one never began, the next takes over its Flags.OnStop.
func replace(l *Loop, next Scene) {
	if l.World().Round.Step == 0 {
		next.RoundLoop().saved.OnStop = l.saved.OnStop
	}
	next.RoundLoop().saved.Follow(l.saved)
	l.App.Frame.Withdraw(l.keeper.announced...) // they would lie on the next round's score
	l.App.Replace(next)
}
