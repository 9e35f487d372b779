package components

import "time"

// Beat is the pace of the game. All snakes move on it.
type Beat struct {
	Interval time.Duration
}

// BeatType is the Beat singleton.
var BeatType = NewType[Beat]()

// Steps is the number of steps closest to d at the present pace, and at least one.
func (b *Beat) Steps(d time.Duration) int {
	return max(1, int((d+b.Interval/2)/b.Interval))
}
