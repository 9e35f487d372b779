package components

import (
	"time"

	"github.com/yohamta/donburi"
)

// World is one match's entities, with typed views onto them. Worlds share
// nothing, so many can run at once.
type World struct {
	ECS donburi.World

	Board  *Board
	Beat   *Beat
	Supply *Supply
	Round  *Round

	// These lists stand in for queries: they are faster, and removals do not
	// shuffle them as they do donburi's own order. Only spawn and remove
	// helpers change them.
	Players     []*Player // by slot
	Snakes      []*Snake  // the living, oldest first
	Food        []*Thing  // items with an Edible, oldest first
	Raspberries []*Thing  // the staple among Food, oldest first
	Items       []*Thing  // every thing that is no snake, in no meaningful order

	Commands []Command // this step's input
	Events   []Event   // what this step has done so far

	Tape   Tape // nil lets the dice decide
	chance chance

	singletons donburi.Entity
	removed    []donburi.Entity // until Sweep
}

// NewWorld makes an empty board with no players.
func NewWorld(size Size, interval time.Duration, seed uint64) *World {
	w := &World{ECS: newECS(), chance: newChance(seed)}
	entry := w.create(BoardType, BeatType, SupplyType, RoundType)
	w.singletons = entry.Entity()
	w.Board = set(entry, BoardType, newBoard(size))
	w.Beat = set(entry, BeatType, Beat{Interval: interval})
	w.Supply = set(entry, SupplyType, Supply{Worth: 1})
	w.Round = set(entry, RoundType, Round{Outcome: Unfinished})
	return w
}
