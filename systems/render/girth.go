package render

// Half the width of a snake's parts, in cells.
const (
	bodyGirth  = 0.375
	headGirth  = 0.48
	tipGirth   = 0.15
	bulgeGirth = 0.49 // under 0.5, so that it stays in its lane and fits round a corner
)

// Lengths along a snake, in cells.
const (
	headLength  = 1.05
	taperLength = 4.5
	bulgeReach  = 1.1
	tipLength   = 0.2 // past the middle of the last cell
)

// girth is half the snake's width at a distance along its track.
func (t *track) girth(distance float32) float32 {
	taper := min(taperLength, 0.55*(t.tail-t.head)+tipLength)
	girth := lerp(tipGirth, bodyGirth, easeOut((t.tail-distance)/taper))
	for _, b := range t.bulges {
		girth *= lerp(1, bulgeGirth/bodyGirth, b.size*smooth(1-abs(distance-b.distance)/bulgeReach))
	}
	return lerp(headGirth, min(girth, bulgeGirth), smooth((distance-t.head-0.1)/(headLength-0.1)))
}

// even reports whether the snake has its plain girth all through a cell.
func (t *track) even(cell int) bool {
	middle := float32(cell)
	for _, b := range t.bulges {
		if abs(middle-b.distance) < bulgeReach+0.5 {
			return false
		}
	}
	return middle-0.5 > t.head+headLength && middle+0.5 < t.tail-taperLength
}
