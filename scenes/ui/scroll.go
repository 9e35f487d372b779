package ui

import (
	"math"
	"time"
)

// Scroll is a view of something taller than its area, which a finger or the wheel moves. The zero Scroll is at the top.
type Scroll struct {
	offset float64
	speed  float64 // in units a second
	shown  time.Time
}

const (
	glideTime  = 0.35 // the seconds in which a fling loses two thirds of its speed
	stillSpeed = 20
	flingSpeed = 200 // a touch stops anything faster, and does not click
	wheelStep  = 46
)

// Show calls show with the whole content, moved by the scrolling, and hides whatever lies outside the area.
// Content that is lower than the area is given all of it.
func (s *Scroll) Show(f *Frame, area Rect, height float64, show func(content Rect)) {
	spare := height - area.H
	if spare <= slack {
		*s = Scroll{}
		show(area)
		return
	}
	s.move(f, area)
	if inside := clamp(s.offset, 0, spare); inside != s.offset {
		s.offset, s.speed = inside, 0
	}
	outer := f.clip
	f.clip = f.Pixels(area).Intersect(outer)
	show(Rect{area.X, area.Y - math.Round(s.offset*f.scale)/f.scale, area.W, height})
	f.clip = outer

	thumb := Rect{X: area.X + area.W + 3, W: 3, H: max(area.H*area.H/height, 24)}
	thumb.Y = area.Y + (area.H-thumb.H)*s.offset/spare
	f.Round(thumb, 1.5, f.Colors.Muted)
}

// Reveal scrolls no further than is needed to bring a part of the content into a view of some height.
func (s *Scroll) Reveal(top, height, view float64) {
	s.offset, s.speed = min(max(s.offset, top+height-view), top), 0
}

func (s *Scroll) move(f *Frame, area Rect) {
	elapsed := f.now.Sub(s.shown).Seconds()
	s.shown = f.now
	switch {
	case elapsed > glideTime: // another screen has been up
		s.speed = 0
	case f.hasFinger && f.finger.Pressed && f.under(area, f.grabbed):
		if math.Abs(s.speed) > flingSpeed {
			f.spendTap()
		}
		s.speed = 0
	}
	if f.sliding(area, false) {
		way := -float64(f.finger.Moved.Y) / f.scale
		s.offset += way
		if elapsed > 0 && !f.finger.Released {
			s.speed += (way/elapsed - s.speed) * min(elapsed/0.05, 1)
		}
		return
	}
	if f.under(area, f.pointer) {
		s.offset -= f.In.Mouse.Wheel * wheelStep
	}
	s.offset += s.speed * elapsed
	if s.speed *= math.Exp(-elapsed / glideTime); math.Abs(s.speed) < stillSpeed {
		s.speed = 0
	}
}

// rowScroll is a Scroll over rows of one height, which follows the focus.
type rowScroll struct {
	Scroll
	revealed int     // the row that had the focus, from 1
	width    float64 // changes when the screen is turned
}

// show calls show for each row that is in view.
func (s *rowScroll) show(f *Frame, area Rect, count int, pitch float64, focus int, show func(i int, row Rect)) {
	if s.revealed != focus+1 || s.width != area.W {
		s.revealed, s.width = focus+1, area.W
		s.Reveal(float64(focus)*pitch, pitch-rowGap, area.H)
	}
	s.Show(f, area, float64(count)*pitch-rowGap, func(content Rect) {
		for i := int((area.Y - content.Y) / pitch); i < count && content.Y+float64(i)*pitch < area.Y+area.H; i++ {
			show(i, Rect{content.X, content.Y + float64(i)*pitch, content.W, pitch - rowGap})
		}
	})
}
