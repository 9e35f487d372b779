package game

import "snake/internal/sound"

// Sound is what a twist's own kind of event sounds like. It plays if the event's Snake is a
// person's. With no Snake it is ambient, and waits its turn among the board's sounds. Its fields are:
//
//	On     components.EventKind // from components.NewEventKind
//	Volume float64              // up to 0.4; a turn is 0.05 and a bite 0.28
//	Notes  []Note
type Sound = sound.Sound

// Note is a tone that swells quickly and dies away. Its fields are:
//
//	Start, Length int     // in milliseconds, within two seconds
//	Pitch         float64 // in hertz; the game's sounds are in C major
//	GlideTo       float64 // the pitch at its end, or 0 for a steady one
//	Wave                  // one of those below
type Note = sound.Note

// The waves of a Note.
const (
	Sine  = sound.Sine  // pure
	Bell  = sound.Bell  // bright
	Reed  = sound.Reed  // buzzing
	Noise = sound.Noise // a hiss or a rumble, by its pitch
)
