package render

// Half the width of a snake's parts, in cells.
const (
	bodyGirth  = 0.375
	headGirth  = 0.48
	neckGirth  = 0.335
	tipGirth   = 0.16
	bulgeGirth = 0.49 // under 0.5, so that it stays in its lane and fits round a corner
)

// Lengths along a snake, in cells.
const (
	neckAt      = 0.72
	headLength  = 1.3 // with the neck
	taperLength = 4.5
	bulgeReach  = 1.1
	tipLength   = 0.2 // past the middle of the last cell
)

// girth is half the snake's width at a distance along its track.
func (t *track) girth(distance float32) float32 {
	taper := min(taperLength, 0.5*(t.tail-t.head)+tipLength)
	girth := lerp(tipGirth, bodyGirth, easeOut((t.tail-distance)/taper))
	for _, b := range t.bulges {
		girth *= lerp(1, bulgeGirth/bodyGirth, b.size*smooth(1-abs(distance-b.distance)/bulgeReach))
	}
	behind := distance - t.head
	neck := lerp(headGirth, neckGirth, smooth((behind-0.08)/(neckAt-0.08)))
	return lerp(neck, min(girth, bulgeGirth), smooth((behind-neckAt+0.2)/(headLength-neckAt+0.2)))
}

// even reports whether the snake has its plain girth all through a cell.
func (t *track) even(cell int) bool { return float32(cell)+0.5 < t.tail-taperLength && !t.swells(cell) }

// swells reports whether the head or a meal shapes any of a cell.
func (t *track) swells(cell int) bool {
	middle := float32(cell)
	for _, b := range t.bulges {
		if abs(middle-b.distance) < bulgeReach+0.5 {
			return true
		}
	}
	return middle-0.5 <= t.head+headLength
}
