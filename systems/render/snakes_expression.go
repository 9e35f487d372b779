package render

import "snake/components"

// expression works out the face of a living snake whose head is at a point.
func (s *stage) expression(snake *components.Snake, head vec) face {
	if s.cell < minFaceCell {
		return face{}
	}
	var f face
	way, distance := s.nearestFood(snake, head)
	if distance < far {
		f.gaze = way.times(1 / max(distance, 0.5))
	}
	// Wide open a cell before the food, and shut on it.
	f.mouth = smooth((2.4-distance)/1.2) * smooth(distance/0.55)

	if player := snake.Player; player.Snake == snake && player.Slot < len(s.Intents) {
		if intent := s.Intents[player.Slot]; intent != snake.Body.Entered {
			f.gaze = headings[intent].times(1.3)
			return f
		}
	}
	phase := noise(snake.Player.Slot, 0)
	f.blink = s.Time > 0 && s.cycle(4.3, phase/2) > 0.97 && f.mouth == 0
	f.tongue = hump(s.cycle(2.9, phase/2+0.3)*7) * clamp(1-4*f.mouth)
	return f
}

const far = 1 << 12

// nearestFood is the way to what the snake is eating, or else to the nearest raspberry or food right ahead.
func (s *stage) nearestFood(snake *components.Snake, head vec) (way vec, distance float32) {
	least := float32(far * far)
	consider := func(at vec) {
		if to := s.shortest(at.sub(head)); to.dot(to) < least {
			way, least = to, to.dot(to)
		}
	}
	for _, raspberry := range s.raspberriesInSight() {
		consider(centreOf(raspberry.Position()))
	}
	for meal := range s.World.Happened(components.Ate) {
		if meal.Snake == snake {
			consider(centreOf(meal.At))
		}
	}
	ahead := snake.Head.Position()
	for range 2 {
		if ahead = ahead.Step(snake.Heading()); s.World.Board.Traits(ahead).Has(components.IsEdible) {
			consider(centreOf(ahead))
		}
	}
	if least == far*far {
		return vec{}, far
	}
	return way, way.length()
}
