package twists

import (
	"slices"

	"snake/components"
	"snake/systems"
)

const (
	blownUp components.Cause = "Blown up by a mine"

	mineSenses = 3 // moves from which a head lights the fuse
	mineBlast  = 2 // moves within which a head dies
)

// Mines lays a mine for each raspberry eaten. A head that comes close lights its
// fuse, and has that many steps to get clear of the marked cells.
var Mines = register(Twist{
	ID:     "mines",
	Name:   "Mines",
	About:  "Each raspberry lays a mine. Pass close, and you light its fuse.",
	Params: Params{{Name: "fuse", Value: 3, Min: 2, Max: 9}},
	Systems: func(params Params) []systems.System {
		m := &mines{fuse: params.Value("fuse")}
		return []systems.System{
			{Phase: systems.Collide, Run: m.burn},
			{Phase: systems.React, Run: m.sense},
			onRaspberry(1, layMine),
		}
	},
})

// fuse is on every mine.
type fuse struct {
	steps int                 // 0 until it is lit
	marks []*components.Thing // the warnings on the cells of the blast
}

var fuseType = components.NewType[fuse]()

type mines struct {
	fuse int
	lit  []litMine
}

// litMine keeps hold of the fuse, so that the marks go even if something else removes the mine.
type litMine struct {
	mine *components.Thing
	*fuse
}

func layMine(w *components.World, _ components.Event) {
	if at, ok := pickObstacleCell(w, "mine", mineSenses+FairDistance); ok {
		mine := w.SpawnItem(at, components.SpriteMine, components.IsSolid|components.IsFleeting)
		components.Attach(w, mine.Entity, fuseType, fuse{})
		announce(w, mine)
	}
}

func (m *mines) sense(w *components.World) {
	for _, snake := range w.Snakes {
		for at := range around(w.Board, snake.Head.Position(), mineSenses) {
			if w.Board.Traits(at).Has(components.IsFleeting) {
				m.light(w, at)
			}
		}
	}
}

func (m *mines) light(w *components.World, at components.Position) {
	for mine := range w.Board.Things(at) {
		f := components.Get(w, mine.Entity, fuseType)
		if f == nil || f.steps > 0 {
			continue
		}
		f.steps, mine.Look.Number = m.fuse, m.fuse
		mine.Look.Badges |= components.Urgent
		for cell := range around(w.Board, at, mineBlast) {
			if cell != at {
				f.marks = append(f.marks, warn(w, cell))
			}
		}
		m.lit = append(m.lit, litMine{mine, f})
		w.Emit(components.Event{Kind: components.Warned, At: at, Thing: mine})
	}
}

func (m *mines) burn(w *components.World) {
	for _, lit := range m.lit {
		lit.steps--
		if lit.mine.Look.Number = lit.steps; lit.steps == 0 {
			lit.explode(w)
		}
	}
	m.lit = slices.DeleteFunc(m.lit, func(lit litMine) bool { return lit.steps == 0 })
}

func (lit litMine) explode(w *components.World) {
	for _, mark := range lit.marks {
		w.RemoveItem(mark)
	}
	if !w.Exists(lit.mine) {
		return
	}
	centre := lit.mine.Position()
	for _, snake := range w.Snakes {
		if at := snake.Head.Position(); w.Board.Contains(at) && w.Board.Distance(at, centre) <= mineBlast {
			*snake.Crash = components.Crash{Cause: blownUp, At: at}
		}
	}
	w.RemoveItem(lit.mine)
	w.Emit(components.Event{Kind: components.Exploded, At: centre, Thing: lit.mine})
}
