package matchtest

import (
	"testing"
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

// Laps is a round of multi in which every snake runs a closed loop of its own, so nobody eats or dies.
type Laps struct {
	*match.Match
	turns    []components.Direction // by cell
	commands []components.Command
}

// NewLaps gives each snake a plot of the board. A plot's height must be even.
func NewLaps(tb testing.TB, board, plot components.Size, lengths []int, with ...twists.Twist) *Laps {
	tb.Helper()
	setup := match.Default(modes.Multi).With(with...)
	setup.Board, setup.Seats = board, match.Seats(0, make([]string, len(lengths))...)
	for slot := range setup.Seats {
		setup.Seats[slot].Bot = "laps"
	}
	l := &Laps{turns: make([]components.Direction, board.Cells()), commands: make([]components.Command, len(lengths))}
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

func (l *Laps) lay(w *components.World, slot int, corner components.Position, plot components.Size, length int) {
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

// Advance plays one step.
func (l *Laps) Advance() {
	for slot, player := range l.World.Players {
		l.commands[slot] = components.Command{Player: slot, Direction: l.turns[l.World.Board.Index(player.Snake.Head.Position())]}
	}
	l.Step(l.commands)
}

// QuietLaps has four snakes run in the top of a board under a twist, with no
// food near them, so that nothing happens.
func QuietLaps(tb testing.TB, side int, twist twists.Twist) *Laps {
	l := NewLaps(tb, sized(side, side), sized(6, 4), []int{10, 12, 14, 16}, twist)
	if l.World.NatureOf(l.World.Players[0]).Has(components.KeepsGrowing) {
		tb.Skip("every step adds a segment")
	}
	for _, raspberry := range l.World.Raspberries {
		l.World.MoveItem(raspberry, components.Position{X: raspberry.Position().Y * 3, Y: side / 2})
	}
	return l
}

// Idle is one step, after which whatever a twist counts down to is put off again.
func (l *Laps) Idle() {
	l.Advance()
	l.World.Round.Elapsed = time.Second / 2
	for _, player := range l.World.Players {
		if hunger := l.World.HungerOf(player); hunger != nil {
			hunger.Left = hunger.Max
		}
	}
}

// NoAllocation checks that a step in which nothing happens allocates nothing, under any twist.
func (s Suite) NoAllocation(t *testing.T) {
	for _, twist := range twists.All() {
		if !s.covers(match.Default(modes.Multi).With(twist)) {
			continue
		}
		t.Run(twist.ID, func(t *testing.T) {
			l := QuietLaps(t, 54, twist)
			for range 6 * 4 { // a twist may leave something on each cell of the first lap
				l.Idle()
			}
			if allocations := testing.AllocsPerRun(200, l.Idle); allocations != 0 {
				t.Errorf("%v allocations a step", allocations)
			}
		})
	}
}
