package render

import (
	"slices"

	"snake/components"
)

const (
	digestion = 24 // the steps for which a meal shows
	maxMeals  = 8
)

// bulge is a meal on its way down a snake.
type bulge struct {
	distance float32 // along the track
	size     float32 // from 0 to 1
}

// meals is the steps at which each snake last ate.
type meals map[*components.Snake][]int

func (m meals) observe(w *components.World) {
	for snake, steps := range m {
		if w.Round.Step-steps[len(steps)-1] > digestion {
			delete(m, snake)
		}
	}
	for meal := range w.Happened(components.Ate) {
		steps := m[meal.Snake]
		m[meal.Snake] = append(slices.Delete(steps, 0, max(0, len(steps)+1-maxMeals)), w.Round.Step)
	}
}

// swell adds a snake's meals to its track. Each stays on the cell where it was
// eaten, so the body slides over it, and dwindles.
func (m meals) swell(t *track, snake *components.Snake, step int, progress float32) {
	for _, eaten := range m[snake] {
		if age := float32(step-eaten-1) + progress; age > 0 && age < digestion {
			t.bulges = append(t.bulges, bulge{t.head + age, smooth(age) * easeOut(1-age/digestion)})
		}
	}
}
