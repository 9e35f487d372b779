package match_test

import (
	"testing"

	"snake/components"
	"snake/internal/match/matchtest"
	"snake/systems/twists"
)

func wantUneventful(tb testing.TB, l *matchtest.Laps) {
	tb.Helper()
	for _, player := range l.World.Players {
		if player.Life.Deaths+player.Score.Points > 0 {
			tb.Fatalf("player %d ate or died", player.Slot)
		}
	}
}

func sized(width, height int) components.Size { return components.Size{Width: width, Height: height} }

func lengths(count, first, more int) (all []int) {
	for i := range count {
		all = append(all, first+i*more)
	}
	return all
}

var workloads = []struct {
	name        string
	board, plot components.Size
	lengths     []int
}{
	{"solo-3", sized(32, 24), sized(31, 24), []int{3}},
	{"solo-700", sized(32, 24), sized(31, 24), []int{700}},
	{"four", sized(11, 11), sized(5, 4), []int{3, 8, 14, 20}},
	{"eight", sized(25, 25), sized(8, 8), lengths(8, 10, 5)},
	{"hundred", sized(200, 200), sized(19, 20), lengths(100, 50, 0)},
	{"most", sized(512, 512), sized(31, 32), lengths(256, 500, 0)},
}

func TestAnUneventfulStepAllocatesNothing(t *testing.T) {
	for _, load := range workloads[:4] {
		l := matchtest.NewLaps(t, load.board, load.plot, load.lengths)
		if allocations := testing.AllocsPerRun(1000, l.Advance); allocations != 0 {
			t.Errorf("%s: %v allocations a step", load.name, allocations)
		}
		wantUneventful(t, l)
	}
}

func BenchmarkStep(b *testing.B) {
	for _, load := range workloads {
		b.Run(load.name, func(b *testing.B) {
			l := matchtest.NewLaps(b, load.board, load.plot, load.lengths)
			b.ReportAllocs()
			for b.Loop() {
				l.Advance()
			}
			wantUneventful(b, l)
		})
	}
}

// BenchmarkTwist should give one figure on both boards: no twist scans the board.
func BenchmarkTwist(b *testing.B) {
	for _, twist := range twists.All() {
		for _, side := range []int{54, 512} {
			b.Run(twist.ID+"/"+sized(side, side).String(), func(b *testing.B) {
				l := matchtest.QuietLaps(b, side, twist)
				b.ReportAllocs()
				for b.Loop() {
					l.Idle()
				}
			})
		}
	}
}
