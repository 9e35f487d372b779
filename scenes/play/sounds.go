package play

import (
	"slices"

	"snake/components"
	"snake/internal/sound"
)

// soundQueue holds a step's sounds back until the picture shows their cause.
type soundQueue struct {
	speaker  *sound.Speaker
	listener sound.Listener
	waiting  []sound.Effect
}

// hear takes the sounds of the step that has just been played.
func (q *soundQueue) hear(w *components.World, newBest bool) {
	q.play() // any that the step before still had waiting
	q.waiting = append(q.waiting, q.listener.Hear(w)...)
	if newBest {
		q.waiting = append(q.waiting, sound.Record)
	}
	// A turn is heard at once; a bite or a crash when the picture gets there.
	if !slices.ContainsFunc(w.Events, func(e components.Event) bool { return e.Kind == components.Ate || e.Kind == components.Died }) {
		q.play()
	}
}

func (q *soundQueue) play() {
	if len(q.waiting) > 0 {
		q.speaker.Play(q.waiting...)
		q.waiting = q.waiting[:0]
	}
}
