package match_test

import (
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

// laps is a round of multi in which every snake runs a closed loop of its own, so nobody eats or dies.
type laps struct {
	*match.Match
	turns    []components.Direction // by cell
	commands []components.Command
}

// newLaps gives each snake a plot of the board. A plot's height must be even.
func newLaps(tb testing.TB, board, plot components.Size, lengths []int, with ...twists.Twist) *laps {
	tb.Helper()
	setup := match.Default(modes.Multi).With(with...)
	setup.Board, setup.Seats = board, match.Seats(0, make([]string, len(lengths))...)
	for slot := range setup.Seats {
		setup.Seats[slot].Bot = "laps"
	}
	l := &laps{turns: make([]components.Direction, board.Cells()), commands: make([]components.Command, len(lengths))}
	var err error
	l.Match, err = match.Arranged(setup, nil, func(w *components.World) {
		across := board.Width / plot.Width
		for slot, length := range lengths {
			l.lay(w, slot, components.Position{X: slot % across * plot.Width, Y: slot / across * plot.Height}, plot, length)
		}
		// Raspberries go in the last column, which no plot covers.
		for y := range setup.Raspberries {
			w.SpawnRaspberry(components.Position{X: board.Width - 1, Y: y})
		}
	})
	if err != nil {
		tb.Fatal(err)
	}
	return l
}

func (l *laps) lay(w *components.World, slot int, corner components.Position, plot components.Size, length int) {
	cells := make([]components.Pose, length)
	pose := components.Pose{At: corner, Heading: components.Up}
	for i := range plot.Cells() {
		if i < length {
			cells[length-1-i] = pose
		}
		turn := serpentine(pose.At.X-corner.X, pose.At.Y-corner.Y, plot)
		l.turns[w.Board.Index(pose.At)] = turn
		pose = components.Pose{At: pose.At.Step(turn), Heading: turn}
	}
	w.SpawnSnake(w.Players[slot], cells, 0)
}

// serpentine goes to and fro down a plot, and back up its first column.
func serpentine(x, y int, plot components.Size) components.Direction {
	switch {
	case x == 0 && y > 0:
		return components.Up
	case y%2 == 0 && x < plot.Width-1:
		return components.Right
	case y%2 == 1 && (x > 1 || y == plot.Height-1):
		return components.Left
	}
	return components.Down
}

func (l *laps) step() {
	for slot, player := range l.World.Players {
		l.commands[slot] = components.Command{Player: slot, Direction: l.turns[l.World.Board.Index(player.Snake.Head.Position())]}
	}
	l.Step(l.commands)
}

func (l *laps) wantUneventful(tb testing.TB) {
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
		l := newLaps(t, load.board, load.plot, load.lengths)
		if allocations := testing.AllocsPerRun(1000, l.step); allocations != 0 {
			t.Errorf("%s: %v allocations a step", load.name, allocations)
		}
		l.wantUneventful(t)
	}
}

func BenchmarkStep(b *testing.B) {
	for _, load := range workloads {
		b.Run(load.name, func(b *testing.B) {
			l := newLaps(b, load.board, load.plot, load.lengths)
			b.ReportAllocs()
			for b.Loop() {
				l.step()
			}
			l.wantUneventful(b)
		})
	}
}
