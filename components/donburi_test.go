package components_test

import (
	"sync"
	"testing"

	"github.com/yohamta/donburi"
)

// Without the lock in World.ECS this ends in "concurrent map writes".
func TestDonburisOwnQueriesWorkInManyMatchesAtOnce(t *testing.T) {
	var matches sync.WaitGroup
	for range 8 {
		matches.Go(func() {
			for range 200 {
				w, sum := newWorld(4, 4), 0
				row(w)
				w.BeginStep()
				countType.Each(w.ECS, func(entry *donburi.Entry) { sum += *countType.Get(entry) })
				w.EndStep()
				equal(t, "the sum", sum, 0+1+2+3)
			}
		})
	}
	matches.Wait()
}
