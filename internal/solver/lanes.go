package solver

// laneSide is the side of the road on which a snake keeps. Every move is legal on exactly one side.
type laneSide int

const (
	keepRight laneSide = 1
	keepLeft  laneSide = -1
)

// A fork is the choice that a snake on the lanes has at one cell: on round its
// block into another crossing, or out into another block.
type fork struct {
	exits [2]exit
	// oncoming is the cell diagonally ahead, whose exits lead to the same two
	// cells. It is nowhere when one exit is off the board.
	oncoming cell
}

type exit struct {
	to   cell
	room room
}

func (f *fork) onBorder() bool { return f.oncoming == nowhere }

// retraces reports whether an exit leads back into a room by the way on which
// the given visit left it.
func (f *fork) retraces(last visit) bool { return f.oncoming == last.cell }

// buildLanes makes the rows and columns one-way, in alternating directions. It
// returns each cell's fork.
func (g *grid) buildLanes(h laneSide) []fork {
	lanes := make([]fork, len(g.places))
	for c, p := range g.places {
		dx, dy := int(h)*int(p.y%2*2-1), int(h)*int(1-p.x%2*2)
		lanes[c] = fork{
			exits:    [...]exit{g.exit(cell(c), dx, 0), g.exit(cell(c), 0, dy)},
			oncoming: g.beside(cell(c), dx, dy),
		}
	}
	return lanes
}

func (g *grid) exit(from cell, dx, dy int) exit {
	switch to := g.beside(from, dx, dy); {
	case to == nowhere:
		return exit{to: nowhere}
	case g.places[to].block == g.places[from].block:
		return exit{to, g.places[to].crossing}
	default:
		return exit{to, g.places[to].block}
	}
}
