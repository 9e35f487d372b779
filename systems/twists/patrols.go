package twists

import (
	"slices"

	"github.com/yohamta/donburi"

	"snake/components"
	"snake/systems"
	"snake/systems/tiles"
	"snake/systems/twists/kit"
)

const (
	caught components.Cause = "Caught by a patrol"

	patrolSprite     components.Sprite = "patrol"
	patrolNextSprite components.Sprite = "patrol-next"

	patrolReach = 3   // cells that a scattered patrol walks to each side of where it appeared, at most
	patrolRoom  = 45  // cells for each patrol, at least
	openingRoom = 120 // and for each that a round opens with

	mostAtOpening = 100
)

// Patrols opens a round with a few beetles, and adds more as raspberries are eaten.
var Patrols = register(Twist{
	ID:    "patrols",
	Name:  "Patrols",
	About: "Beetles pace their tracks. They kill a head, but turn back at a body.",
	Params: Params{
		{Name: "raspberries", Value: 6, Min: 1, Max: 50},
		{Name: "steps", Value: 2, Min: 1, Max: 8},
	},
	Tiles: tiles.Set{Systems: PatrolRules(), Timeless: true, Tiles: []tiles.Tile{{
		ID: "patrol", Name: "Patrol", About: "It walks from wall to wall, kills a head and turns back at a body.", Symbols: "'),(", Sprite: patrolSprite,
		Most: 256, Place: placeLevelPatrol,
	}}},
	Systems: func(params Params) []systems.System {
		p := patrols{steps: params.Value("steps")}
		return append(PatrolRules(),
			kit.AtOpening(p.postFirst),
			kit.OnRaspberry(params.Value("raspberries"), func(w *components.World, _ components.Event) { p.post(w) }),
		)
	},
})

// PatrolRules are the systems that patrols need once they are placed. They use no chance.
func PatrolRules() []systems.System {
	return []systems.System{
		{Phase: systems.Grow, Run: walkPatrols, OncePerStep: true}, // after Growth, which may put a tail back
		{Phase: systems.Collide, Run: catchHeads},
		{Phase: systems.Judge, Run: dropLostWarnings},
	}
}

// Patrol is on a beetle, which walks from one end of its track to the other and back.
type Patrol struct {
	Track []components.Position // each cell is beside the one before
	Place int                   // its index in Track
	Way   int                   // 1 or -1

	steps, waited int // for each cell
}

// patrolWarning is on the hazard that marks a patrol's next cell.
type patrolWarning struct{ patrol donburi.Entity }

var (
	// PatrolType is the Patrol component.
	PatrolType = components.NewType[Patrol]()
	// PatrolTurned is the event of a patrol that turns back at a snake's body.
	PatrolTurned = components.NewEventKind()

	patrolWarningType = components.NewType[patrolWarning]()

	patrolling     = components.ThingsWith(PatrolType)
	patrolWarnings = components.ThingsWith(patrolWarningType)
)

// PlacePatrol puts a patrol on a cell for good. It walks a cell every so many steps, first with the pose's heading.
// Its track is the straight line between the nearest walls, warps or edges, so place those first.
func PlacePatrol(w *components.World, pose components.Pose, steps int) *components.Thing {
	return placePatrol(w, pose, steps, max(w.Board.Width, w.Board.Height))
}

func placeLevelPatrol(w *components.World, pose components.Pose) *components.Thing {
	if tiles.InPuzzle(w) {
		return PlacePatrol(w, pose, 1)
	}
	return PlacePatrol(w, pose, 2)
}

func placePatrol(w *components.World, pose components.Pose, steps, reach int) *components.Thing {
	track := trackFrom(w, pose.At, pose.Heading.Opposite(), reach)
	slices.Reverse(track)
	place := len(track)
	track = append(append(track, pose.At), trackFrom(w, pose.At, pose.Heading, reach)...)

	beetle := w.SpawnItem(pose.At, patrolSprite, components.IsSolid|components.IsFleeting)
	*beetle.Direction = pose.Heading
	patrol := components.Attach(w, beetle.Entity, PatrolType, Patrol{Track: track, Place: place, Way: 1, steps: steps})
	patrol.turnAtEnd(beetle)
	components.Attach(w, beetle.Entity, components.ClaimType, components.Claim{Cells: track})
	warning := w.SpawnItem(patrol.next(), patrolNextSprite, components.IsHazard|components.IsFleeting)
	components.Attach(w, warning.Entity, patrolWarningType, patrolWarning{beetle.Entity})
	return beetle
}

// trackFrom is the cells beyond one, up to a wall, a warp, the edge or a limit.
func trackFrom(w *components.World, from components.Position, heading components.Direction, limit int) (cells []components.Position) {
	for at := from.Step(heading); len(cells) < limit && w.Board.Contains(at); at = at.Step(heading) {
		for thing := range w.Board.Things(at) {
			if thing.IsWall() || thing.Is(components.IsWarp) && thing.Edible == nil {
				return cells
			}
		}
		cells = append(cells, at)
	}
	return cells
}

// next is the cell that the patrol is walking to. On a track of one cell it is that cell.
func (p *Patrol) next() components.Position {
	return p.Track[min(max(p.Place+p.Way, 0), len(p.Track)-1)]
}

func (p *Patrol) turn(beetle *components.Thing) {
	p.Way, *beetle.Direction = -p.Way, beetle.Direction.Opposite()
}

func (p *Patrol) turnAtEnd(beetle *components.Thing) {
	if p.next() == beetle.Position() {
		p.turn(beetle)
	}
}

// walkPatrols moves each patrol that is due. One that is blocked spends that move on turning back.
func walkPatrols(w *components.World) {
	for beetle, patrol := range patrolling.In(w) {
		if patrol.waited = (patrol.waited + 1) % patrol.steps; patrol.waited > 0 {
			continue
		}
		to := patrol.next()
		if blocker := patrolBlocker(w, to); blocker == nil {
			patrol.Place += patrol.Way
			w.MoveItem(beetle, to)
		} else if patrol.turn(beetle); blocker.Snake != nil {
			w.Emit(components.Event{Kind: PatrolTurned, At: beetle.Position(), Snake: blocker.Snake, Thing: beetle})
		}
		patrol.turnAtEnd(beetle)
	}
	for warning, of := range patrolWarnings.In(w) {
		if patrol := components.Get(w, of.patrol, PatrolType); patrol != nil && warning.Position() != patrol.next() {
			w.Place(warning, patrol.next(), warning.Traits())
		}
	}
}

// patrolBlocker is what keeps a patrol off a cell: a body or an obstacle, but no head and no food.
func patrolBlocker(w *components.World, at components.Position) *components.Thing {
	if body := w.Board.Find(at, components.IsSegment); body != nil {
		return body
	}
	for thing := range w.Board.Things(at) {
		if thing.Snake == nil && thing.Edible == nil && kit.IsObstacle(w, thing) {
			return thing
		}
	}
	return nil
}

// catchHeads also catches a head that stood still, which Collision leaves alone.
func catchHeads(w *components.World) {
	for beetle := range patrolling.Query.In(w) {
		for thing := range w.Board.Things(beetle.Position()) {
			if thing.Is(components.IsHead) {
				*thing.Snake.Crash = components.Crash{Cause: caught, At: beetle.Position()}
			}
		}
	}
}

func dropLostWarnings(w *components.World) {
	for warning, of := range patrolWarnings.In(w) {
		if w.Thing(of.patrol) == nil {
			w.RemoveItem(warning)
		}
	}
}

type patrols struct{ steps int }

func (p patrols) postFirst(w *components.World) {
	for range min(max(1, w.Board.Cells()/openingRoom), mostAtOpening) {
		p.post(w)
	}
}

func (p patrols) post(w *components.World) {
	if patrolling.Count(w) > w.Board.Cells()/patrolRoom {
		return
	}
	if at, ok := kit.PickObstacleCell(w, "patrol", kit.FairDistance+patrolReach); ok {
		heading := components.Directions[w.Roll("patrol's heading", len(components.Directions))]
		kit.Announce(w, placePatrol(w, components.Pose{At: at, Heading: heading}, p.steps, patrolReach))
	}
}
