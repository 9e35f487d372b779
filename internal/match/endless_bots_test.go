package match_test

import (
	"fmt"
	"slices"
	"testing"

	"snake/components"
)

// longestFast is how many steps for each cell of the board a bot may leave food lying, and eat nothing else.
const longestFast = 15

func TestNoBotCirclesBesideFood(t *testing.T) {
	t.Parallel()
	for seed := range *mixes / 4 {
		setup := randomMix(uint64(*firstMix + seed))
		limit := longestFast * setup.Size().Cells()
		fed := make([]int, len(setup.Seats)) // by slot, the step of the last meal or return
		playWatched(t, setup, 2*limit, func(w *components.World) error {
			for _, event := range w.Events {
				if event.Kind == components.Ate || event.Kind == components.Spawned && event.Snake == event.Snake.Player.Snake {
					fed[event.Snake.Player.Slot] = w.Round.Step
				}
			}
			stale := func(food *components.Thing) bool { return w.Age(food) > limit }
			for slot, player := range w.Players {
				if player.Snake != nil && w.Round.Step-fed[slot] > limit && slices.ContainsFunc(foodFor(w, player.Snake), stale) {
					return fmt.Errorf("%s in slot %d has not eaten since step %d", setup.Seats[slot].Bot, slot, fed[slot])
				}
			}
			return nil
		})
	}
}
