package ui

import "time"

// painting spreads over frames the letters and icons of a new screen, which are painted when first drawn.
type painting struct {
	spent   time.Duration // in this frame
	refused bool          // in this frame
	since   time.Time     // when a frame was first left unfinished; zero if the last was whole
}

const (
	paintingTime = 1500 * time.Microsecond // in one frame
	longestBlank = 200 * time.Millisecond  // a machine that is this slow gains nothing by waiting
)

func timeForLetters(count int) time.Duration { return time.Duration(count) * 30 * time.Microsecond }

func (p *painting) begin() {
	if !p.refused {
		p.since = time.Time{}
	}
	p.spent, p.refused = 0, false
}

// MayPaint is for what takes about so long to draw the first time. If this frame has no time left, it should stay
// blank, and is asked for again in the next. While the window changes size everything is new, so nothing waits.
func (f *Frame) MayPaint(takes time.Duration) bool {
	p := &f.painting
	overdue := !p.since.IsZero() && f.now.Sub(p.since) >= longestBlank
	if takes == 0 || p.spent == 0 || p.spent+takes <= paintingTime || overdue || f.now.Before(f.steadyAt) {
		p.spent += takes
		return true
	}
	if p.refused = true; p.since.IsZero() {
		p.since = f.now
	}
	f.moving()
	return false
}
