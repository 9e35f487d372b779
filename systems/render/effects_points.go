package render

import "snake/components"

const (
	pointsTime = 0.8 // seconds
	minPoints  = 22  // pixels tall
)

// driftOf is up, or another way if that would cover the snake or leave the board.
func driftOf(event components.Event, size components.Size) vec {
	drift := vec{y: -1}
	if event.At.Y < 2 {
		drift.y = 1
	}
	if event.Snake != nil && headings[event.Snake.Body.Entered].x == 0 {
		if drift = (vec{1.1, 0.4 * drift.y}); event.At.X >= size.Width-3 {
			drift.x = -drift.x
		}
	}
	return drift
}

// floatPoints floats a number away from where it was won or lost.
func (s *stage) floatPoints(e *effect) {
	life, distance := e.age(s.Time)/pointsTime, float32(1.2)
	if !s.view.reducedMotion {
		distance = 0.9 + 0.7*easeOut(life)
	}
	height := min(max(s.cell*0.95, minPoints), float32(s.Board.Dy())/8)
	at := e.at.along(e.drift, distance*max(1, height/s.cell))
	at.x = min(max(at.x, 0.8), float32(s.Size.Width)-0.8)
	s.number(e.points, true, s.pixel(at), height, opaque.fade(smooth(3*(1-life))))
}
