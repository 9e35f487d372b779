package kit

import (
	"iter"
	"math/rand/v2"

	"snake/components"
	"snake/systems"
)

// FairDistance is how near to a head nothing deadly appears without warning.
const FairDistance = 3

// AtOpening is a system that runs once, when the first snakes and raspberries have been placed.
func AtOpening(place func(*components.World)) systems.System {
	return systems.System{Phase: systems.Respawn, Run: func(w *components.World) {
		if w.Round.Step == 0 {
			place(w)
		}
	}}
}

// PickObstacleCell decides on a cell that FitsObstacle.
func PickObstacleCell(w *components.World, topic components.Topic, distance int) (components.Position, bool) {
	return w.PickCell(topic, func(at components.Position) bool { return FitsObstacle(w, at, distance) })
}

// FitsObstacle reports whether something solid may appear on a free cell: it is more than so many
// moves from every head, and has open ground all round. An obstacle that
// touches no other, no edge and no warp can seal nothing off and make no dead end.
func FitsObstacle(w *components.World, at components.Position, distance int) bool {
	for _, beside := range at.Square() {
		if !w.Board.Contains(beside) || w.Board.HasItem(beside) {
			return false
		}
	}
	return !w.HeadWithin(distance, at)
}

// PickCellNear is PickCell within so many moves of a centre, at a cost that does not grow with the board.
func PickCellNear(w *components.World, topic components.Topic, centre components.Position, moves int, fits func(components.Position) bool) (components.Position, bool) {
	index := w.Decide(topic, w.Board.Cells(), func(dice *rand.Rand) int {
		picked, seen := components.NoChoice, 0
		for at := range Around(w.Board, centre, moves) {
			if !w.Board.Free(at) || fits != nil && !fits(at) {
				continue
			}
			if seen++; dice.IntN(seen) == 0 {
				picked = w.Board.Index(at)
			}
		}
		return picked
	})
	return w.Board.Position(index), index != components.NoChoice
}

// Around runs over the cells at most so many moves from a centre, across joined edges too.
func Around(board *components.Board, centre components.Position, moves int) iter.Seq[components.Position] {
	return func(yield func(components.Position) bool) {
		for dy := -moves; dy <= moves; dy++ {
			across := moves - max(dy, -dy)
			for dx := -across; dx <= across; dx++ {
				cell := components.Position{X: centre.X + dx, Y: centre.Y + dy}
				if board.EdgesJoined() {
					cell = components.Position{X: (cell.X + board.Width) % board.Width, Y: (cell.Y + board.Height) % board.Height}
				}
				if board.Contains(cell) && !yield(cell) {
					return
				}
			}
		}
	}
}
