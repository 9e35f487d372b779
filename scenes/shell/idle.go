package shell

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// idleAfter is how long nothing must have changed or been pressed.
	idleAfter = 2 * time.Second
	// idleTick is how often an idle screen is still updated, for its clocks and its work in the background.
	idleTick = time.Second / 4
	// roomTick takes its place in a room, where a round may start at any time.
	roomTick = time.Second / 8
	// idlePoll is how often input that cannot wake the window is read: gamepads, and a page's fingers.
	idlePoll = time.Second / 32
)

// idleInterval is the time between the ticks of an idle screen.
func idleInterval(seat Seat) time.Duration {
	if seat.Token != "" {
		return roomTick
	}
	return idleTick
}

// sleeper stops Ebitengine's frames while a screen is left alone. Each costs several round trips to the
// desktop, even if nothing is drawn. A key or the mouse ends the sleep at once.
type sleeper struct {
	alarm *time.Timer // nil while awake
}

// sleep puts the next frame off for up to a time.
//
//nolint:staticcheck // the newer calls skip the drawing, but not the frame
func (s *sleeper) sleep(d time.Duration) {
	if s.alarm != nil {
		s.alarm.Reset(d)
		return
	}
	s.alarm = time.AfterFunc(d, ebiten.ScheduleFrame)
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
}

func (s *sleeper) wake() {
	if s.alarm != nil {
		s.alarm.Stop()
		s.alarm = nil
		ebiten.SetVsyncEnabled(true)
	}
}
