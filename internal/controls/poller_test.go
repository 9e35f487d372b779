package controls

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func stickAt(x, y float64) func(ebiten.GamepadID) (Buttons, float64, float64) {
	return func(ebiten.GamepadID) (Buttons, float64, float64) { return 0, x, y }
}

func TestStickPressesOnceHoweverItWobbles(t *testing.T) {
	var p Poller
	for i, move := range []struct {
		x, y float64
		want Buttons
	}{
		{0.3, 0.1, 0}, // drift
		{0.55, 0, PadRight},
		{0.45, 0, 0},
		{0.55, 0, 0},
		{0.68, -0.72, 0}, // on the diagonal
		{0.4, -0.9, PadUp},
		{0.72, -0.68, 0},
		{0, 0, 0},
		{0, -1, PadUp},
	} {
		p.trackPads([]ebiten.GamepadID{0}, stickAt(move.x, move.y), time.Now())
		if got := p.in.Pads[0].Pressed; got != move.want {
			t.Errorf("move %d: pressed %04b, want %04b", i, got, move.want)
		}
	}
}

func TestRepeatGoesByTheClock(t *testing.T) {
	for _, hertz := range []int{30, 60, 144} {
		var p Poller
		start, moves := time.Now(), 0
		for tick := range hertz + 1 {
			p.trackPads([]ebiten.GamepadID{0}, stickAt(0, 1), start.Add(time.Duration(tick)*time.Second/time.Duration(hertz)))
			if p.in.Did(Down) {
				moves++
			}
		}
		if moves != 11 {
			t.Errorf("a second at %d Hz made %d moves, want 11", hertz, moves)
		}
	}
}

func TestRepeatDoesNotCatchUpAfterAStall(t *testing.T) {
	var r repeater[int]
	now := time.Now()
	r.press(1, now)
	if !r.fires(true, now.Add(time.Minute)) || r.fires(true, now.Add(time.Minute+time.Millisecond)) {
		t.Error("want one repeat after a stall")
	}
}

func TestPadsComeAndGo(t *testing.T) {
	var p Poller
	p.trackPads([]ebiten.GamepadID{0, 1}, stickAt(0, 0), time.Now())
	p.trackPads([]ebiten.GamepadID{1, 2}, stickAt(0, 0), time.Now())
	if !slices.Equal(p.in.Plugged, []Device{Gamepad(2)}) || !slices.Equal(p.in.Unplugged, []Device{Gamepad(0)}) || len(p.in.Pads) != 2 {
		t.Errorf("got %+v", p.in)
	}
}

func TestFocusIsLostOnlyOnceItWasHad(t *testing.T) {
	var p Poller
	var lost []bool
	for _, focused := range []bool{false, true, false, false} {
		p.trackFocus(focused)
		lost = append(lost, p.in.FocusLost)
	}
	if want := []bool{false, false, true, false}; !slices.Equal(lost, want) {
		t.Errorf("got %v, want %v", lost, want)
	}
}
