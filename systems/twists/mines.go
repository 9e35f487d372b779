package twists

import (
	"slices"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	blownUp components.Cause = "Blown up by a mine"

	mineSenses = 3 // moves from which a head lights the fuse
)

// Mines lays a mine for each raspberry eaten. A head that comes close lights its
// fuse, and has that many steps to get clear of the eight cells round it.
var Mines = register(Twist{
	ID:     "mines",
	Name:   "Mines",
	About:  "Each raspberry lays a mine. Pass close, and you light its fuse.",
	Params: Params{{Name: "fuse", Value: 3, Min: 2, Max: 9}},
	Systems: func(params Params) []systems.System {
		m := mines{fuse: params.Value("fuse")}
		return []systems.System{
			{Phase: systems.Collide, Run: burnFuses},
			{Phase: systems.React, Run: m.sense},
			kit.OnRaspberry(1, layMine),
		}
	},
})

type mines struct{ fuse int }

// charge is on every mine.
type charge struct{ lit bool }

// fuses is the singleton that lists the lit mines.
type fuses []fuse

type fuse struct {
	mine  *components.Thing
	marks []*components.Thing // the warnings on the cells of the blast
	steps int
}

var (
	chargeType = components.NewType[charge]()
	fusesType  = components.NewType[fuses]()
)

func layMine(w *components.World, _ components.Event) {
	if at, ok := kit.PickObstacleCell(w, "mine", mineSenses+kit.FairDistance); ok {
		mine := w.SpawnItem(at, components.SpriteMine, components.IsSolid|components.IsFleeting)
		components.Attach(w, mine.Entity, chargeType, charge{})
		kit.Announce(w, mine)
	}
}

func (m mines) sense(w *components.World) {
	for _, snake := range w.Snakes {
		for at := range kit.Around(w.Board, snake.Head.Position(), mineSenses) {
			if !w.Board.Traits(at).Has(components.IsFleeting) {
				continue
			}
			for thing := range w.Board.Things(at) {
				if c := components.Get(w, thing.Entity, chargeType); c != nil && !c.lit {
					c.lit = true
					m.light(w, thing)
				}
			}
		}
	}
}

func (m mines) light(w *components.World, mine *components.Thing) {
	lit := fuse{mine: mine, steps: m.fuse}
	for _, at := range mine.Position().Square() {
		if at != mine.Position() {
			lit.marks = append(lit.marks, kit.Warn(w, at))
		}
	}
	all := components.Singleton(w, fusesType)
	*all = append(*all, lit)
	mine.Look.Number = lit.steps
	mine.Look.Badges |= components.Urgent
	w.Emit(components.Event{Kind: components.Warned, At: mine.Position(), Thing: mine})
}

func burnFuses(w *components.World) {
	all := components.Singleton(w, fusesType)
	for i := range *all {
		lit := &(*all)[i]
		lit.steps--
		if lit.mine.Look.Number = lit.steps; lit.steps == 0 {
			lit.explode(w)
		}
	}
	*all = slices.DeleteFunc(*all, func(lit fuse) bool { return lit.steps == 0 })
}

func (lit *fuse) explode(w *components.World) {
	for _, mark := range lit.marks {
		w.RemoveItem(mark)
	}
	if !w.Exists(lit.mine) {
		return
	}
	blast := lit.mine.Position().Square()
	for _, snake := range w.Snakes {
		if at := snake.Head.Position(); slices.Contains(blast[:], at) {
			*snake.Crash = components.Crash{Cause: blownUp, At: at}
		}
	}
	w.RemoveItem(lit.mine)
	w.Emit(components.Event{Kind: components.Exploded, At: lit.mine.Position(), Thing: lit.mine})
}
