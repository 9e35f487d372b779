package systems

import "snake/components"

// Progress shows how much of the open board the snakes cover.
var Progress = System{Phase: Judge, Run: showProgress}

func showProgress(w *components.World) {
	if len(w.Snakes) == 0 {
		return // the last figure stays up for the result
	}
	covered := 0
	for _, snake := range w.Snakes {
		covered += 1 + snake.Body.Len()
	}
	w.Round.Gauges.Set(components.Gauge{
		Label: "Filled",
		Style: components.Bar,
		Value: covered,
		Max:   covered + w.Board.FreeCount() + len(w.Food),
	})
}
