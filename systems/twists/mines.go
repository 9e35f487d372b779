package twists

import (
	"slices"
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	blownUp components.Cause = "Blown up by a mine"
	hitMine components.Cause = "Ran into a mine"

	mineTriggerRange = 3 // moves from which a head lights the fuse
	fuseStepsASecond = 3 // at most
)

// Mines lays a mine for each raspberry eaten. A head that comes close lights its fuse, and has that many
// steps to get clear of the eight cells round it. In a quick game the fuse is longer, and lit from as much further ahead.
var Mines = register(Twist{
	ID:     "mines",
	Name:   "Mines",
	About:  "Each raspberry lays a mine. Pass close, and you light its fuse.",
	Params: Params{{Name: "fuse", Value: 3, Min: 2, Max: 9}},
	Systems: func(params Params) []systems.System {
		m := mines{fuse: params.Value("fuse")}
		return []systems.System{
			{Phase: systems.Collide, Run: m.burnFuses, OncePerStep: true},
			{Phase: systems.Collide, Run: m.timeFuses, OncePerStep: true, ID: "timing fuses"},
			{Phase: systems.React, Run: m.lightNearHeads},
			{Phase: systems.React, Run: blameMines},
			kit.OnRaspberry(1, layMine),
			{Phase: systems.Finish, Run: hideLateFuses},
		}
	},
})

type mines struct{ fuse int }

// fuse is on a lit mine, and on the warnings that mark its blast.
type fuse struct{ steps, length int }

// fuseLead is the singleton that says by how many steps fuses are longer at the present speed.
type fuseLead struct{ steps int }

// Blast is on a player whom a mine has caught.
type Blast struct {
	At   components.Position // the mine's cell
	Step int
}

var (
	// BlastType is the Blast component.
	BlastType = components.NewType[Blast]()

	mineTag      = components.NewTag("Mine")
	fuseType     = components.NewType[fuse]()
	fuseLeadType = components.NewType[fuseLead]()
	burning      = components.ThingsWith(fuseType)
)

func layMine(w *components.World, _ components.Event) {
	if at, ok := kit.PickObstacleCell(w, "mine", mineTriggerRange+kit.FairDistance); ok {
		mine := w.SpawnItem(at, components.SpriteMine, components.IsSolid|components.IsFleeting)
		components.AttachTag(w, mine.Entity, mineTag)
		kit.Announce(w, mine)
	}
}

func (m mines) timeFuses(w *components.World) {
	least := time.Duration(m.fuse) * time.Second / fuseStepsASecond
	components.Singleton(w, fuseLeadType).steps = max(0, w.Beat.Steps(least)-m.fuse)
}

// lightNearHeads searches round the heads and not round the mines, so that its cost does not grow with the number of mines.
// A head that goes straight on meets a blast on the same cell at any speed.
func (m mines) lightNearHeads(w *components.World) {
	lead := components.Singleton(w, fuseLeadType).steps
	for _, snake := range w.Snakes {
		if snake.Body.Resting {
			continue
		}
		ahead := snake.Head.Position()
		m.lightAround(w, ahead, m.fuse+lead)
		for range lead {
			ahead = w.Board.Neighbour(ahead, snake.Heading())
		}
		if lead > 0 && !snake.Crashed() {
			m.lightAround(w, ahead, m.fuse+lead)
		}
	}
}

func (m mines) lightAround(w *components.World, centre components.Position, steps int) {
	for at := range kit.Around(w.Board, centre, mineTriggerRange) {
		if !w.Board.Traits(at).Has(components.IsFleeting) {
			continue
		}
		if mine := kit.Tagged(w, at, mineTag); mine != nil && !components.Has(w, mine.Entity, fuseType) {
			m.light(w, mine, steps)
		}
	}
}

func (m mines) light(w *components.World, mine *components.Thing, steps int) {
	for _, at := range mine.Position().Square() {
		lit := mine
		if at != mine.Position() {
			lit = kit.Warn(w, at)
		}
		components.Attach(w, lit.Entity, fuseType, fuse{steps: steps, length: steps})
	}
	mine.Look.Number = m.fuse
	mine.Look.Badges |= components.Urgent
	w.Emit(components.Event{Kind: components.Warned, At: mine.Position(), Thing: mine})
}

// burnFuses counts down from the same number on the mine at any speed.
func (m mines) burnFuses(w *components.World) {
	for thing, fuse := range burning.In(w) {
		if fuse.steps--; fuse.steps == 0 {
			w.RemoveItem(thing)
		}
		if components.Has(w, thing.Entity, mineTag) {
			if thing.Look.Number = (fuse.steps*m.fuse + fuse.length - 1) / fuse.length; fuse.steps == 0 {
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
			components.Attach(w, snake.Player.Entity, BlastType, Blast{At: mine.Position(), Step: w.Round.Step})
		}
	}
	w.Emit(components.Event{Kind: components.Exploded, At: mine.Position(), Thing: mine})
}

// blameMines names the obstacle that a snake has hit, if it is a mine.
func blameMines(w *components.World) {
	for _, snake := range w.Snakes {
		if snake.Crash.Cause == components.HitObstacle && kit.Tagged(w, snake.Crash.At, mineTag) != nil {
			snake.Crash.Cause = hitMine
		}
	}
}

// hideLateFuses shows the mines that the round's last move lit as unlit, or they would be taken for the one that ended it.
func hideLateFuses(w *components.World) {
	for thing, fuse := range burning.In(w) {
		switch {
		case fuse.steps < fuse.length:
		case components.Has(w, thing.Entity, mineTag):
			*thing.Look = components.Look{Sprite: components.SpriteMine}
		default:
			thing.Look.Hidden = true
		}
	}
}
