package twists

import (
	"math/rand/v2"
	"slices"

	"github.com/yohamta/donburi/filter"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// guardLaps is how often a snake could go round the board before a guard falls, so that none keeps its raspberry for good.
const guardLaps = 2

// Guarded shields each raspberry on so many sides, once no head is near it.
var Guarded = register(Twist{
	ID:     "guarded",
	Name:   "Guarded",
	About:  "Shields guard each raspberry. Take it from an open side, or crash.",
	Params: Params{{Name: "sides", Value: 3, Min: 1, Max: 3}},
	Systems: func(params Params) []systems.System {
		g := guards{sides: params.Value("sides")}
		return []systems.System{
			systems.On(systems.React, components.Ate, breachGuard),
			{Phase: systems.React, Run: dropGuards},
			{Phase: systems.Respawn, Run: g.raise, OncePerStep: true},
		}
	},
})

type guards struct{ sides int }

// Guard is on a raspberry that has been given shields. Its Ways say where they are.
type Guard struct{ fallsAt int }

var (
	// GuardType is the Guard component.
	GuardType = components.NewType[Guard]()
	// GuardBreached is the event of a snake that has taken a raspberry from among its shields.
	GuardBreached = components.NewEventKind()

	unguarded = components.NewQuery[components.Thing](filter.And(
		filter.Contains(components.RaspberryTag), filter.Not(filter.Contains(GuardType)),
	))
	guarded = components.ThingsWith(GuardType)
)

// raise waits a step after a raspberry has come, by when it is known whether it is a warp.
func (g guards) raise(w *components.World) {
	for raspberry := range unguarded.In(w) {
		if w.Age(raspberry) == 0 && w.Round.Step > 0 || headNearAnyEnd(w, raspberry) {
			continue
		}
		open := components.AllHeadings
		if way, ok := pickWayIn(w, raspberry.Position()); ok {
			for _, shielded := range []components.Direction{way.Opposite(), way.Clockwise(), way.Anticlockwise()}[:g.sides] {
				open &^= shielded.Only()
			}
			w.SetWays(raspberry, components.Ways{In: open, Out: components.AllHeadings})
		}
		components.Attach(w, raspberry.Entity, GuardType, Guard{fallsAt: w.Round.Step + guardLaps*2*(w.Board.Width+w.Board.Height)})
	}
}

func headNearAnyEnd(w *components.World, raspberry *components.Thing) bool {
	return w.HeadWithin(kit.FairDistance, raspberry.Position()) ||
		raspberry.Is(components.IsWarp) && w.HeadWithin(kit.FairDistance, raspberry.Warp.Exits[0])
}

// pickWayIn decides on a heading that has a clear run-up, and a clear cell beyond so that the snake need not turn at once.
func pickWayIn(w *components.World, at components.Position) (components.Direction, bool) {
	way := w.Decide("way in", len(components.Directions), func(dice *rand.Rand) int {
		ways := slices.DeleteFunc(slices.Clone(components.Directions[:]), func(way components.Direction) bool {
			before := w.Board.Neighbour(at, way.Opposite())
			return !isOpenGround(w, before) || !isOpenGround(w, w.Board.Neighbour(at, way))
		})
		if len(ways) == 0 {
			return components.NoChoice
		}
		return int(ways[dice.IntN(len(ways))])
	})
	return components.Direction(way), way != components.NoChoice
}

// isOpenGround reports whether a cell is on the board with no obstacle or warp. A body does not count, since it moves on.
func isOpenGround(w *components.World, at components.Position) bool {
	for thing := range w.Board.Things(at) {
		if thing.Snake == nil && (thing.Is(components.IsWarp) || kit.IsObstacle(w, thing)) {
			return false
		}
	}
	return w.Board.Contains(at)
}

func dropGuards(w *components.World) {
	for raspberry, guard := range guarded.In(w) {
		if w.Round.Step >= guard.fallsAt && raspberry.Is(components.IsDirected) {
			w.ClearWays(raspberry)
			w.Emit(components.Event{Kind: components.Unlocked, At: raspberry.Position(), Thing: raspberry})
		}
	}
}

func breachGuard(w *components.World, meal components.Event) {
	if meal.Thing.Is(components.IsDirected) && components.Has(w, meal.Thing.Entity, GuardType) {
		w.Emit(components.Event{Kind: GuardBreached, At: meal.At, Snake: meal.Snake})
	}
}
