package scenes

import "snake/internal/match"

// restart plays the setup again, with what the player has changed in the options meanwhile.
func (p *play) restart() {
	if p.ghost != nil {
		p.race()
		return
	}
	setup := p.recolored()
	if p.app.Settings.SpeedOf(setup.Mode) != p.settings.SpeedOf(setup.Mode) {
		setup = p.app.atOwnSpeed(setup)
	}
	p.abandon()
	p.playNext(setup)
}

// recolored is the setup in the player's colour if that has changed. Else a lobby's colours stand.
func (p *play) recolored() match.Setup {
	if p.app.Settings.Color != p.settings.Color {
		return p.app.inOwnColor(p.setup())
	}
	return p.setup()
}

// playNext goes on to a setup with the same people, on the same keys.
func (p *play) playNext(setup match.Setup) {
	seed := p.notes.Seed
	if seed == nil {
		seed = new(p.app.Seed())
	}
	next, err := openPlay(p.app, setup.Reseeded(*seed), p.nextNotes(""))
	if err != nil {
		p.app.Replace(refusal{p.app, err})
		return
	}
	p.giveWayTo(next)
}

// nextNotes are those of a round that follows this one, and races a rival unless that is "".
func (p *play) nextNotes(rival string) roundNotes {
	notes := p.notes
	notes.Devices, notes.Rival = p.steering.devices(), rival
	return notes
}

// giveWayTo replaces the round. If it never began, the next one is recorded in its place.
func (p *play) giveWayTo(next *play) {
	if p.world().Round.Step == 0 {
		next.saved.OnStop = p.saved.OnStop
	}
	p.app.Replace(next.scene())
}

// abandon ends a round that is about to give way to another.
func (p *play) abandon() {
	if p.phase != ended {
		p.enter(ended)
		p.stop(p.saved.End)
	}
}
