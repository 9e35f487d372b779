package render

import "math"

func clamp(t float32) float32 {
	switch {
	case t < 0:
		return 0
	case t > 1:
		return 1
	}
	return t
}

// bounded is v, but no further from 0 than the limit.
func bounded(v, limit float32) float32 { return min(max(v, -limit), limit) }

func lerp(a, b, t float32) float32 { return a + (b-a)*t }
func abs(v float32) float32        { return float32(math.Abs(float64(v))) }
func floor(v float32) float32      { return float32(math.Floor(float64(v))) }
func round(v float32) float32      { return floor(v + 0.5) }

// smooth goes from 0 to 1, gently at both ends.
func smooth(t float32) float32 {
	t = clamp(t)
	return t * t * (3 - 2*t)
}

// easeOut goes from 0 to 1, fast and then slowly.
func easeOut(t float32) float32 {
	t = 1 - clamp(t)
	return 1 - t*t
}

// hump goes from 0 up to 1 and back.
func hump(t float32) float32 {
	t = clamp(t)
	return 4 * t * (1 - t)
}

// quarterSine is sin(t·90°) for t from 0 to 1. Every corner of a snake needs it
// several times a frame, and math.Sin is five times slower.
func quarterSine(t float32) float32 {
	tt := t * t
	return t * (1.5706268 + tt*(-0.6432292+tt*0.0726024))
}

// noise is a number from 0 to 1 that looks random but depends only on its
// arguments, so that a frame drawn twice is the same frame.
func noise(a, b int) float32 {
	h := uint32(a)*0x9e3779b1 + uint32(b)*0x85ebca77 + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float32(h>>8) / (1 << 24)
}
