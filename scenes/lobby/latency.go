package lobby

import "time"

// steadyLatencies is the round trip that is shown for each member. It ignores jitter, which would
// change the picture every second and so keep the window from ever sleeping.
type steadyLatencies map[int]time.Duration

func (s *steadyLatencies) of(member int, measured time.Duration) time.Duration {
	const jitter = 5 * time.Millisecond
	if *s == nil {
		*s = steadyLatencies{}
	}
	if shown := (*s)[member]; shown == 0 || (measured-shown).Abs() > jitter+shown/10 {
		(*s)[member] = measured
	}
	return (*s)[member]
}
