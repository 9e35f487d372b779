package client

import (
	"cmp"
	"slices"
	"time"
)

const (
	samplesKept = 16
	// margin is how early a turn made at the last moment should reach the server.
	margin = 20 * time.Millisecond
)

// clock works out the room's time from the latest pings.
type clock struct{ samples []sample }

// sample is one ping's round trip, and what it adds to this computer's time to get the room's.
type sample struct{ roundTrip, offset time.Duration }

// reading is what a clock has worked out. The zero reading is none.
type reading struct {
	known   bool
	offset  time.Duration
	latency time.Duration // the usual round trip
	oneWay  time.Duration // the time to allow for a message, either way
}

// add takes a ping that was sent and answered at these times here, and that saw a time in the room.
func (c *clock) add(sent, answered, inRoom time.Duration) reading {
	c.samples = append(c.samples[max(0, len(c.samples)+1-samplesKept):], sample{answered - sent, inRoom - (sent+answered)/2})
	sorted := slices.SortedFunc(slices.Values(c.samples), func(a, b sample) int { return cmp.Compare(a.roundTrip, b.roundTrip) })
	// The fastest waited least, and so tells the time best. Any delay of a slower one may have been all on one way.
	fastest, slow := sorted[0], sorted[(len(sorted)-1)*3/4]
	return reading{true, fastest.offset, sorted[(len(sorted)-1)/2].roundTrip, slow.roundTrip - fastest.roundTrip/2 + margin}
}
