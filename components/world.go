package components

import (
	"time"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// World is one match's entities. It stores them in donburi, indexes them by cell,
// and caches the matches of queries. Worlds share no game state, so many can run at once.
type World struct {
	// ECS is for reading with donburi's own queries. Write through the World, Attach and Detach.
	ECS donburi.World

	// Singletons is the entity that holds the components of the round as a whole.
	Singletons donburi.Entity
	Board      *Board
	Beat       *Beat
	Supply     *Supply
	Round      *Round

	// The matches of the commonest queries, oldest first. They are only to be read, and
	// change at once: a loop that removes things ranges over a Query instead.
	Players     []*Player // with a Control; a player's Slot is its place here
	Snakes      []*Snake  // with a Body
	Items       []*Thing  // with the ItemTag
	Food        []*Thing  // with an Edible
	Raspberries []*Thing  // with the RaspberryTag

	Commands []Command // this step's input
	Events   []Event   // what this step has done so far

	Tape   Tape // nil lets the dice decide
	chance chance
	passes []Pass

	store   donburi.World
	records []*record // by serial, with some that have been removed
	byID    []*record // by donburi's ID
	removed []*record // until Sweep
	spawned int       // the next serial
	layouts []*layout // by donburi's archetype
	caches  []cache   // by Query.index
	scratch []byte    // for Situation

	savedBytes int // by the last Snapshot, which the next makes room for

	writing      bool // the World itself is creating or removing an entity
	stepping     bool
	holdsQueries bool // it has locked donburiQueries
}

// The queries behind the World's lists.
var (
	AllPlayers     = NewQuery[Player](filter.Contains(ControlType))
	AllSnakes      = NewQuery[Snake](filter.Contains(BodyType))
	AllItems       = NewQuery[Thing](filter.Contains(ItemTag))
	AllFood        = NewQuery[Thing](filter.Contains(EdibleType))
	AllRaspberries = NewQuery[Thing](filter.Contains(RaspberryTag))
)

// NewWorld makes an empty board with no players.
func NewWorld(size Size, interval time.Duration, seed uint64) *World {
	w := &World{chance: newChance(seed), byID: make([]*record, 1)} // donburi's IDs start at 1
	w.store = w.newStore()
	w.ECS = sharedStore{w.store, w}

	AllPlayers.fillCache(w, &w.Players)
	AllSnakes.fillCache(w, &w.Snakes)
	AllItems.fillCache(w, &w.Items)
	AllFood.fillCache(w, &w.Food)
	AllRaspberries.fillCache(w, &w.Raspberries)

	w.Singletons = w.spawn(singletonsKind).entity
	entry := w.store.Entry(w.Singletons)
	w.Board = set(entry, BoardType, newBoard(size))
	w.Beat = set(entry, BeatType, Beat{Interval: interval})
	w.Supply = set(entry, SupplyType, Supply{Worth: 1})
	w.Round = set(entry, RoundType, Round{Outcome: Unfinished, Move: 1})
	return w
}
