package bot

import "snake/components"

// next is Board.Next, or nowhere if a bot may not make that move.
func (v *view) next(from cell, heading components.Direction) cell {
	to := v.adjacent[from][heading]
	if to != nowhere && v.is(to, components.IsWarp) && !v.occupants[to].simulated { // a warp that can be eaten goes with the meal
		to = v.throughWarp(from, heading)
	}
	if v.ways.any() && !v.ways.allow(from, heading, to) {
		return nowhere
	}
	return to
}

// around is next for every heading. Searches spend most of their time on it, and most boards need no checks.
func (v *view) around(from cell) [4]cell {
	if v.plain {
		return v.adjacent[from]
	}
	return [4]cell{v.next(from, components.Up), v.next(from, components.Right), v.next(from, components.Down), v.next(from, components.Left)}
}

func (v *view) throughWarp(from cell, heading components.Direction) cell {
	return v.cell(v.board.Next(v.position(from), heading))
}

// freeAt is freeTo for the snake whose move is being chosen.
func (v *view) freeAt(at cell) int32 { return v.freeTo(v.mover, at) }

// freeTo is the first move in which a snake may enter a cell.
func (v *view) freeTo(s *simSnake, at cell) int32 {
	if occupant := v.occupants[at]; occupant.vacatedAt > 0 {
		if s.team != 0 && !occupant.covers && v.passesTeamMate(s, &v.snakes[occupant.snake]) {
			return 0
		}
		return occupant.vacatedAt + v.snakes[occupant.snake].grown
	}
	if v.is(at, components.IsSolid) || v.ground != nil && v.isDeadly(at) {
		return never
	}
	return 0
}

// open is openTo for the snake whose move is being chosen.
func (v *view) open(at cell, time int32) bool { return v.openTo(v.mover, at, time) }

// openTo reports whether a snake lives through entering a cell at a time.
func (v *view) openTo(s *simSnake, at cell, time int32) bool {
	return at != nowhere && v.freeTo(s, at) <= time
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
		if to := v.next(s.head, heading); to != s.behind && v.openTo(s, to, time) {
			exits = append(exits, exit{heading, to})
		}
	}
	return exits
}
