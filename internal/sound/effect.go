// Package sound synthesises the game's effects and plays them. With no sound
// device it is silent.
package sound

import "math"

// Effect is one short sound.
type Effect uint16

// The effects. From Win to crash they are fanfares, which are heard however much else is playing.
const (
	MenuMove Effect = iota
	MenuConfirm
	MenuBack
	Refused
	Count // one beat of a countdown
	Go

	turn
	place
	spawn
	warp
	appear
	vanish
	warn
	explode
	unlock
	powerUp
	hurt
	rivalEat
	rivalCrash
	eat // the first of streakLength, each higher than the last

	Win Effect = iota + streakLength - 1
	Lose
	Record // a best score is beaten
	crash

	effectCount
)

const streakLength = 10

func (e Effect) isFanfare() bool { return e >= Win && e < effectCount }

// Pitches, in hertz. Everything is in C major, so sounds that overlap agree.
const (
	c4, e4, g4     = 261.63, 329.63, 392.00
	c5, e5, g5, a5 = 523.25, 659.26, 783.99, 880.00
	c6, e6, g6     = 1046.50, 1318.51, 1567.98
)

// recipe is the notes of an effect, and how loud it is at its peak, from 0 to 1.
type recipe struct {
	peak  float64
	notes []note
}

var recipes = [effectCount]recipe{
	MenuMove:    {0.10, []note{{length: 40, from: a5, wave: sine}}},
	MenuConfirm: {0.18, arpeggio(bell, 55, 130, g5, c6)},
	MenuBack:    {0.15, arpeggio(bell, 55, 120, g5, c5)},
	Refused:     {0.18, arpeggio(reed, 95, 85, 196, 185)},
	Count:       {0.20, []note{{length: 130, from: c5, wave: bell}}},
	Go:          {0.22, []note{{length: 260, from: c6, wave: bell}}},

	turn:       {0.05, []note{{length: 35, from: g4, to: e4, wave: sine}}},
	place:      {0.05, []note{{length: 50, from: c5, to: g5, wave: sine}}},
	spawn:      {0.18, arpeggio(bell, 50, 120, c4, g4, c5)},
	warp:       {0.14, []note{{length: 150, from: c4, to: c6, wave: sine}}},
	appear:     {0.14, arpeggio(sine, 45, 110, e6, g6)},
	vanish:     {0.10, []note{{length: 140, from: g5, to: g4, wave: sine}}},
	warn:       {0.16, arpeggio(reed, 90, 60, a5, a5)},
	explode:    {0.30, []note{{length: 380, from: 900, to: 120, wave: noise}, {length: 300, from: 110, to: 45, wave: sine}}},
	unlock:     {0.20, arpeggio(bell, 60, 150, e5, e6)},
	powerUp:    {0.22, arpeggio(reed, 45, 100, c5, e5, g5, c6)},
	hurt:       {0.24, []note{{length: 220, from: e4, to: 140, wave: reed}}},
	rivalEat:   {0.07, []note{{length: 70, from: e4, to: g4, wave: sine}}},
	rivalCrash: {0.12, []note{{length: 150, from: 700, to: 200, wave: noise}}},

	Win:    {0.34, append(arpeggio(bell, 100, 260, c5, e5, g5), note{start: 300, length: 600, from: c6, wave: bell}, note{start: 300, length: 600, from: e6, wave: sine})},
	Lose:   {0.22, delayed(220, arpeggio(bell, 150, 300, g4, e4, c4))},
	Record: {0.30, arpeggio(bell, 70, 240, g5, c6, e6, c6, g6)},
	crash:  {0.36, []note{{length: 200, from: 2400, to: 300, wave: noise}, {length: 280, from: 180, to: 55, wave: reed}}},
}

func (e Effect) recipe() recipe {
	if e >= effectCount {
		return addedRecipes[e-effectCount]
	}
	if e < eat || e >= eat+streakLength {
		return recipes[e]
	}
	pentatonic := [...]float64{0, 2, 4, 7, 9}
	degree := int(e - eat)
	pitch := c5 * math.Exp2(float64(degree/len(pentatonic))+pentatonic[degree%len(pentatonic)]/12)
	return recipe{0.28, []note{{length: 45, from: pitch / 2, to: pitch, wave: sine}, {start: 30, length: 140, from: pitch, wave: bell}}}
}

// arpeggio is notes of one length that start so many milliseconds apart.
func arpeggio(wave wave, apart, length int, pitches ...float64) []note {
	notes := make([]note, len(pitches))
	for i, pitch := range pitches {
		notes[i] = note{start: i * apart, length: length, from: pitch, wave: wave}
	}
	return notes
}

func delayed(by int, notes []note) []note {
	for i := range notes {
		notes[i].start += by
	}
	return notes
}
