package bot

import "snake/components"

// next is Board.Next.
func (v *view) next(from cell, heading components.Direction) cell {
	to := v.adjacent[from][heading]
	if to != nowhere && v.is(to, components.IsWarp) && !v.occupants[to].simulated { // a warp that can be eaten goes with the meal
		return v.throughWarp(from, heading)
	}
	return to
}

func (v *view) throughWarp(from cell, heading components.Direction) cell {
	return v.cell(v.board.Next(v.position(from), heading))
}

// freeAt is the first move that may enter a cell.
func (v *view) freeAt(at cell) int32 {
	if occupant := v.occupants[at]; occupant.vacatedAt > 0 {
		return occupant.vacatedAt + v.snakes[occupant.snake].grown
	}
	if v.is(at, components.IsSolid) || v.ground != nil && v.isDeadly(at) {
		return never
	}
	return 0
}

// open reports whether a head lives through entering a cell at a time.
func (v *view) open(at cell, time int32) bool {
	return at != nowhere && v.freeAt(at) <= time
}

// exit is a move that does not crash at once.
type exit struct {
	heading components.Direction
	to      cell
}

// exits appends a snake's moves at a time, straight on first. Even a snake
// that could pass through itself does not turn back, as no person can.
func (v *view) exits(s *simSnake, time int32, exits []exit) []exit {
	if s.head == nowhere {
		return exits
	}
	ahead := s.Heading()
	for _, heading := range [...]components.Direction{ahead, ahead.Clockwise(), ahead.Anticlockwise(), ahead.Opposite()} {
		if to := v.next(s.head, heading); to != s.behind && v.open(to, time) {
			exits = append(exits, exit{heading, to})
		}
	}
	return exits
}
