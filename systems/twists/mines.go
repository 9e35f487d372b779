package twists

import (
	"slices"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	blownUp components.Cause = "Blown up by a mine"

	mineTriggerRange = 3 // moves from which a head lights the fuse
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
			{Phase: systems.Collide, Run: burnFuses, OncePerStep: true},
			{Phase: systems.React, Run: m.lightNearHeads},
			kit.OnRaspberry(1, layMine),
		}
	},
})

type mines struct{ fuse int }

// fuse is on a lit mine, and on the warnings that mark its blast.
type fuse struct{ steps int }

var (
	mineTag  = components.NewTag("Mine")
	fuseType = components.NewType[fuse]()
	burning  = components.ThingsWith(fuseType)
)

func layMine(w *components.World, _ components.Event) {
	if at, ok := kit.PickObstacleCell(w, "mine", mineTriggerRange+kit.FairDistance); ok {
		mine := w.SpawnItem(at, components.SpriteMine, components.IsSolid|components.IsFleeting)
		components.AttachTag(w, mine.Entity, mineTag)
		kit.Announce(w, mine)
	}
}

// lightNearHeads searches round the heads and not round the mines, so that its cost does not grow with the number of mines.
func (m mines) lightNearHeads(w *components.World) {
	for _, snake := range w.Snakes {
		if snake.Body.Resting {
			continue
		}
		for at := range kit.Around(w.Board, snake.Head.Position(), mineTriggerRange) {
			if !w.Board.Traits(at).Has(components.IsFleeting) {
				continue
			}
			for thing := range w.Board.Things(at) {
				if components.Has(w, thing.Entity, mineTag) && !components.Has(w, thing.Entity, fuseType) {
					m.light(w, thing)
				}
			}
		}
	}
}

func (m mines) light(w *components.World, mine *components.Thing) {
	for _, at := range mine.Position().Square() {
		lit := mine
		if at != mine.Position() {
			lit = kit.Warn(w, at)
		}
		components.Attach(w, lit.Entity, fuseType, fuse{m.fuse})
	}
	mine.Look.Number = m.fuse
	mine.Look.Badges |= components.Urgent
	w.Emit(components.Event{Kind: components.Warned, At: mine.Position(), Thing: mine})
}

func burnFuses(w *components.World) {
	for thing, fuse := range burning.In(w) {
		if fuse.steps--; fuse.steps == 0 {
			w.RemoveItem(thing)
		}
		if components.Has(w, thing.Entity, mineTag) {
			if thing.Look.Number = fuse.steps; fuse.steps == 0 {
				explode(w, thing)
			}
		}
	}
}

func explode(w *components.World, mine *components.Thing) {
	blast := mine.Position().Square()
	for _, snake := range w.Snakes {
		if at := snake.Head.Position(); slices.Contains(blast[:], at) {
			*snake.Crash = components.Crash{Cause: blownUp, At: at}
		}
	}
	w.Emit(components.Event{Kind: components.Exploded, At: mine.Position(), Thing: mine})
}
