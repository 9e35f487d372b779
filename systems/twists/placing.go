package twists

import (
	"iter"
	"math/rand/v2"
	"slices"

	"snake/components"
)

// This file holds what twists share to put things on the board fairly.

// FairDistance is how near to a head nothing deadly appears without warning.
const FairDistance = 3

// pickObstacleCell decides where something solid may appear: more than so many
// moves from every head, and with open ground all round. An obstacle that
// touches no other, no edge and no warp can seal nothing off and make no dead end.
func pickObstacleCell(w *components.World, topic components.Topic, distance int) (components.Position, bool) {
	return w.PickCell(topic, func(at components.Position) bool {
		for _, beside := range at.Square() {
			if !w.Board.Contains(beside) || hasItem(w, beside) {
				return false
			}
		}
		return !w.HeadWithin(distance, at)
	})
}

// pickCellNear is PickCell within so many moves of a centre, at a cost that does not grow with the board.
func pickCellNear(w *components.World, topic components.Topic, centre components.Position, moves int, fits func(components.Position) bool) (components.Position, bool) {
	index := w.Decide(topic, w.Board.Cells(), func(dice *rand.Rand) int {
		picked, seen := components.NoChoice, 0
		for at := range around(w.Board, centre, moves) {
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

// around runs over the cells at most so many moves from a centre, across joined edges too.
func around(board *components.Board, centre components.Position, moves int) iter.Seq[components.Position] {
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

// hasItem reports whether a cell holds anything that is no part of a snake.
func hasItem(w *components.World, at components.Position) bool {
	for thing := range w.Board.Things(at) {
		if thing.Snake == nil {
			return true
		}
	}
	return false
}

// warn marks a cell that is about to be deadly.
func warn(w *components.World, at components.Position) *components.Thing {
	return w.SpawnItem(at, components.SpriteWarning, components.IsHazard|components.IsFleeting)
}

// announce tells the players, and later twists, of a new item.
func announce(w *components.World, item *components.Thing) {
	w.Emit(components.Event{Kind: components.Appeared, At: item.Position(), Thing: item})
}

// vanish takes an item away in plain sight, if it is still there.
func vanish(w *components.World, item *components.Thing) {
	if w.Exists(item) {
		w.RemoveItem(item)
		w.Emit(components.Event{Kind: components.Vanished, At: item.Position(), Thing: item})
	}
}

// drift moves a raspberry to a free cell, once a step at most. One that a head
// is about to bite keeps still.
func drift(w *components.World, raspberry *components.Thing, to components.Position) {
	if raspberry.Look.MovedAt != w.Round.Step && w.Board.Free(to) && !w.HeadWithin(1, raspberry.Position()) {
		w.MoveItem(raspberry, to)
	}
}

// spareNumber is the lowest number that no raspberry shows, for things that belong together.
func spareNumber(w *components.World) int {
	taken := make([]bool, len(w.Raspberries)+1)
	for _, raspberry := range w.Raspberries {
		if n := raspberry.Look.Number; n > 0 && n <= len(taken) {
			taken[n-1] = true
		}
	}
	return 1 + slices.Index(taken, false)
}
