package client

import (
	"time"

	"snake/internal/room"
)

const (
	// A change of the clock is made good by running so much faster or slower, which nobody sees,
	slewShare = 10
	// unless it is so large.
	jump = 100 * time.Millisecond
)

// timeline is the round's own time as it is shown. A screen that people steer by is ahead of the server, so that their
// turns get there in time. Whoever only watches is behind it, so that nothing has to be guessed.
type timeline struct {
	timing room.Timing
	now    time.Duration

	local time.Duration // this computer's time at the last advance
	shift time.Duration // from that to the room's time, and on to what is shown
	set   bool
}

func (t *timeline) advance(local time.Duration, clock reading, steers bool) {
	if !clock.known {
		t.now = -time.Hour
		return
	}
	wanted := clock.offset - clock.oneWay
	if steers {
		wanted = clock.offset + clock.oneWay
	}
	change, most := wanted-t.shift, (local-t.local)/slewShare
	if t.set && change.Abs() < jump {
		change = min(max(change, -most), most)
	}
	t.local, t.shift, t.set = local, t.shift+change, true
	t.now = t.timing.RoundTime(local + t.shift)
}
