package render

import (
	"slices"

	"snake/components"
)

const (
	digestion = 24 // the moves for which a meal shows
	maxMeals  = 8
)

// bulge is a meal on its way down a snake.
type bulge struct {
	distance float32 // along the track
	size     float32 // from 0 to 1
}

// meals is what each snake has eaten lately.
type meals map[*components.Snake][]meal

type meal struct {
	step  int
	extra int // the cells that the head has moved since, beyond one a step
}

func (m meals) observe(w *components.World) {
	for snake, eaten := range m {
		if w.Round.Step-eaten[len(eaten)-1].step > digestion {
			delete(m, snake)
		}
		for i := range eaten {
			eaten[i].extra += max(snake.Body.Moves-1, 0)
		}
	}
	for ate := range w.Happened(components.Ate) {
		eaten, latest := m[ate.Snake], meal{w.Round.Step, movesAround(ate) - ate.EarlierMoves - 1}
		m[ate.Snake] = append(slices.Delete(eaten, 0, max(0, len(eaten)+1-maxMeals)), latest)
	}
}

// addBulges adds a snake's meals to its track. Each stays on the cell where it was
// eaten, so the body slides over it, and dwindles.
func (m meals) addBulges(t *track, snake *components.Snake, step int, progress float32) {
	moves := max(snake.Body.Moves, 1)
	for _, eaten := range m[snake] {
		if age := float32(step-eaten.step+eaten.extra-moves) + float32(moves)*progress; age > 0 && age < digestion {
			t.bulges = append(t.bulges, bulge{t.head + age, smooth(age) * easeOut(1-age/digestion)})
		}
	}
}
