package systems

import (
	"math/rand/v2"

	"snake/components"
)

// OpeningRaspberries puts a raspberry diagonally next to each head, on the side
// away from the centre and not in a corner, and one in the centre. It places
// none if the supply is zero, and belongs after Spawning.
var OpeningRaspberries = System{Phase: Respawn, Run: placeOpeningRaspberries}

// A board of fewer cells than roomyBoard, with more snakes than fewSnakes, opens with only the centre's raspberry.
const (
	roomyBoard = 11 * 11
	fewSnakes  = 4
)

func placeOpeningRaspberries(w *components.World) {
	if w.Round.Step > 0 || w.Supply.Raspberries == 0 {
		return
	}
	for _, snake := range w.Snakes {
		placeRaspberryNear(w, snake.Head.Position())
	}
	if centre := w.Board.Centre(); w.Board.Free(centre) {
		w.SpawnRaspberry(centre)
	}
}

// placeRaspberryNear decides among all the free diagonal cells, and narrows
// them only in the draw, because a replay may hold any of them.
func placeRaspberryNear(w *components.World, head components.Position) {
	var free []components.Position
	var outward []int // indexes into free
	for _, heading := range components.Directions {
		at := head.Step(heading).Step(heading.Clockwise())
		if !w.Board.Free(at) {
			continue
		}
		if isOutward(w.Board.Centre(), head, at) && !isCorner(w.Board.Size, at) {
			outward = append(outward, len(free))
		}
		free = append(free, at)
	}
	if len(free) == 0 {
		return
	}
	choice := w.Decide("opening raspberry", len(free), func(dice *rand.Rand) int {
		switch {
		case w.Board.Cells() < roomyBoard && len(w.Snakes) > fewSnakes:
			return components.NoChoice
		case len(outward) == 0:
			return dice.IntN(len(free))
		}
		return outward[dice.IntN(len(outward))]
	})
	if choice != components.NoChoice {
		w.SpawnRaspberry(free[choice])
	}
}

// isOutward reports whether the head lies between the centre and the cell, on either axis.
func isOutward(centre, head, cell components.Position) bool {
	return (head.X-centre.X)*(cell.X-head.X) > 0 || (head.Y-centre.Y)*(cell.Y-head.Y) > 0
}

func isCorner(size components.Size, cell components.Position) bool {
	return (cell.X == 0 || cell.X == size.Width-1) && (cell.Y == 0 || cell.Y == size.Height-1)
}
