package sound

import (
	"slices"
	"time"

	"snake/components"
)

const (
	// streakSteps is how soon the next bite must come to sound higher.
	streakSteps = 36
	// ambientRest is the least game time between sounds that no person caused.
	ambientRest = 400 * time.Millisecond
)

var eventEffects = map[components.EventKind]Effect{
	components.Turned:    turn,
	components.Ate:       eat,
	components.Died:      crash,
	components.Spawned:   spawn,
	components.Placed:    place,
	components.Warped:    warp,
	components.Appeared:  appear,
	components.Vanished:  vanish,
	components.Warned:    warn,
	components.Exploded:  explode,
	components.Unlocked:  unlock,
	components.PoweredUp: powerUp,
	components.Hurt:      hurt,
}

// Listener chooses the sounds of one round. What happens to people is always
// heard; bots and the board are heard softly and seldom, however many there
// are. The zero Listener is ready for use.
type Listener struct {
	streak    int
	lastBite  int           // the step of it
	quietTill time.Duration // the game time before which there is no ambient sound
	heard     []Effect
}

// Hear gives the effects for the step that the world has just made, each once.
// They are valid until the next call.
func (l *Listener) Hear(w *components.World) []Effect {
	l.heard = l.heard[:0]
	for _, event := range w.Events {
		switch {
		case event.Kind == components.Ended:
			l.add(ending(w))
		case event.Snake == nil || !isPerson(event.Snake.Player):
		case event.Kind == components.Ate && event.Value < 0:
			l.add(hurt)
		case event.Kind == components.Ate:
			l.add(l.bite(w.Round.Step))
		default:
			if effect, ok := eventEffects[event.Kind]; ok {
				l.add(effect)
			}
		}
	}
	l.hearAmbient(w)
	return l.heard
}

func (l *Listener) add(effect Effect) {
	if !slices.Contains(l.heard, effect) {
		l.heard = append(l.heard, effect)
	}
}

func (l *Listener) bite(step int) Effect {
	switch since := step - l.lastBite; {
	case l.streak == 0 || since < 0 || since > streakSteps:
		l.streak = 1
	case since > 0:
		l.streak = min(l.streak+1, streakLength)
	}
	l.lastBite = step
	return eat + Effect(l.streak-1)
}

// hearAmbient adds the loudest sound that no person caused, if one is due.
func (l *Listener) hearAmbient(w *components.World) {
	wait := l.quietTill - w.Round.Elapsed
	resting := wait > 0 && wait <= ambientRest // any longer, and the round was rewound
	var loudest Effect
	var peak float64
	for _, event := range w.Events {
		effect, ok := ambient(event, w)
		if ok && effect.recipe().peak > peak && (!resting || effect == explode) {
			loudest, peak = effect, effect.recipe().peak
		}
	}
	if peak > 0 {
		l.add(loudest)
		l.quietTill = w.Round.Elapsed + ambientRest
	}
}

// ambient is the effect of an event that no person caused, and whether it has one.
func ambient(event components.Event, w *components.World) (Effect, bool) {
	switch {
	case event.Kind == components.Placed: // silent after a bite, which always brings one
		return place, !slices.ContainsFunc(w.Events, func(e components.Event) bool { return e.Kind == components.Ate })
	case event.Snake == nil:
		effect, ok := eventEffects[event.Kind]
		return effect, ok
	case isPerson(event.Snake.Player):
	case event.Kind == components.Died:
		return rivalCrash, true
	case event.Kind == components.Ate:
		return rivalEat, !slices.ContainsFunc(w.Players, isPerson)
	case event.Kind == components.Warned || event.Kind == components.Exploded:
		return eventEffects[event.Kind], true
	}
	return 0, false
}

// ending is a win if a person won, or if anyone did in a round of bots.
func ending(w *components.World) Effect {
	watching := !slices.ContainsFunc(w.Players, isPerson)
	if slices.ContainsFunc(w.Players, func(p *components.Player) bool { return p.Score.Winner && (watching || isPerson(p)) }) {
		return Win
	}
	return Lose
}

func isPerson(player *components.Player) bool { return player.AtDesk() }
