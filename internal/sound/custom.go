package sound

import (
	"errors"
	"fmt"

	"snake/components"
)

// The limits of a Sound.
const (
	maxVolume = 0.4
	maxLength = 2000 // milliseconds
)

// Sound is what a twist's own kind of event sounds like. It plays if the event's
// Snake is a person's. With no Snake it is ambient, and waits its turn among the board's sounds.
type Sound struct {
	On     components.EventKind // from components.NewEventKind
	Volume float64              // up to 0.4; a turn is 0.05 and a bite 0.28
	Notes  []Note
}

// Note is a tone that swells quickly and dies away.
type Note struct {
	Start, Length int     // in milliseconds
	Pitch         float64 // in hertz
	GlideTo       float64 // the pitch at its end, or 0 for a steady one
	Wave          Wave
}

// Wave is a note's timbre.
type Wave uint8

// The waves.
const (
	Sine  Wave = iota // pure
	Bell              // bright
	Reed              // buzzing
	Noise             // a hiss or a rumble, by its pitch
)

var waves = [...]wave{Sine: sine, Bell: bell, Reed: reed, Noise: noise}

// addedRecipes are those of the effects from effectCount on.
var addedRecipes []recipe

// Add gives a kind of event its sound. Call it before the game starts. It panics on what Check refuses.
func Add(s Sound) {
	if err := s.Check(); err != nil {
		panic("sound: " + err.Error())
	}
	r := recipe{peak: s.Volume}
	for _, n := range s.Notes {
		r.notes = append(r.notes, note{start: n.Start, length: n.Length, from: n.Pitch, to: n.GlideTo, wave: waves[n.Wave]})
	}
	eventEffects[s.On] = effectCount + Effect(len(addedRecipes))
	addedRecipes = append(addedRecipes, r)
}

// Check says why a sound cannot be added, or returns nil.
func (s Sound) Check() error {
	_, taken := eventEffects[s.On]
	switch {
	case !s.On.IsCustom():
		return errors.New("a sound's On must be a kind from components.NewEventKind")
	case taken:
		return errors.New("one kind of event is given two sounds")
	case !(s.Volume > 0 && s.Volume <= maxVolume):
		return fmt.Errorf("a sound's Volume must be above 0 and at most %v, not %v", maxVolume, s.Volume)
	case len(s.Notes) == 0:
		return errors.New("a sound has no Notes")
	}
	for i, n := range s.Notes {
		if err := n.check(); err != nil {
			return fmt.Errorf("note %d of a sound: %w", i+1, err)
		}
	}
	return nil
}

func (n Note) check() error {
	audible := func(pitch float64) bool { return pitch >= 20 && pitch <= 20000 }
	switch {
	case n.Start < 0 || n.Length <= 0 || n.Length > maxLength-n.Start:
		return fmt.Errorf("it needs a Length, and must lie between 0 and %d milliseconds", maxLength)
	case !audible(n.Pitch) || n.GlideTo != 0 && !audible(n.GlideTo):
		return errors.New("a pitch must be from 20 to 20000 hertz")
	case int(n.Wave) >= len(waves):
		return errors.New("its Wave is not Sine, Bell, Reed or Noise")
	}
	return nil
}
