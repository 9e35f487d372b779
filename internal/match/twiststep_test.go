package match_test

import (
	"testing"
	"time"

	"snake/components"
	"snake/systems/twists"
)

// quietLaps has four snakes run in the top of a board under a twist, with no
// food near them, so that nothing happens.
func quietLaps(tb testing.TB, side int, twist twists.Twist) *laps {
	l := newLaps(tb, sized(side, side), sized(6, 4), lengths(4, 10, 2), twist)
	if l.World.NatureOf(l.World.Players[0]).Has(components.KeepsGrowing) {
		tb.Skip("every step adds a segment")
	}
	for _, raspberry := range l.World.Raspberries {
		l.World.MoveItem(raspberry, components.Position{X: raspberry.Position().Y * 3, Y: side / 2})
	}
	return l
}

// lap is one step, after which whatever a twist counts down to is put off again.
func (l *laps) lap() {
	l.step()
	l.World.Round.Elapsed = time.Second / 2
	for _, player := range l.World.Players {
		if hunger := l.World.HungerOf(player); hunger != nil {
			hunger.Left = hunger.Max
		}
	}
}

func TestAnUneventfulStepAllocatesNothingUnderAnyTwist(t *testing.T) {
	for _, twist := range twists.All() {
		t.Run(twist.ID, func(t *testing.T) {
			l := quietLaps(t, 54, twist)
			if allocations := testing.AllocsPerRun(200, l.lap); allocations != 0 {
				t.Errorf("%v allocations a step", allocations)
			}
		})
	}
}

// BenchmarkTwist should give one figure on both boards: no twist scans the board.
func BenchmarkTwist(b *testing.B) {
	for _, twist := range twists.All() {
		for _, side := range []int{54, 512} {
			b.Run(twist.ID+"/"+sized(side, side).String(), func(b *testing.B) {
				l := quietLaps(b, side, twist)
				b.ReportAllocs()
				for b.Loop() {
					l.lap()
				}
			})
		}
	}
}
