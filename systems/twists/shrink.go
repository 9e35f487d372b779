package twists

import (
	"slices"
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	crushed components.Cause = "Caught by the closing wall"

	shrinkWarning = 3 * time.Second
)

// Shrink marks the arena's outer ring of cells, then turns it to wall, again and
// again down to the smallest side. Only a head on the ring crashes.
var Shrink = register(Twist{
	ID:    "shrink",
	Name:  "Shrink",
	About: "The arena closes in. Get off the marked cells.",
	Params: Params{
		{Name: "seconds", Value: 12, Min: 4, Max: 120},
		{Name: "smallest", Value: 10, Min: 2, Max: 100},
	},
	Conflicts: []Conflict{{With: "peaceful", Why: "the closing wall would bury a snake that cannot die"}},
	Systems: func(params Params) []systems.System {
		s := shrink{every: params.Seconds("seconds"), smallest: params.Value("smallest")}
		return []systems.System{{Phase: systems.Collide, Run: s.closeIn, OncePerStep: true}}
	},
})

type shrink struct {
	every    time.Duration
	smallest int
}

// arena is the singleton that says how far the walls have come.
type arena struct {
	closed int  // rings
	marked bool // the next one
}

var arenaType = components.NewType[arena]()

func (s shrink) closeIn(w *components.World) {
	a := components.Singleton(w, arenaType)
	left := time.Duration(a.closed+1)*s.every - w.Round.Elapsed
	switch {
	case min(w.Board.Width, w.Board.Height)-2*(a.closed+1) < s.smallest:
	case left <= shrinkWarning && !a.marked:
		for _, at := range ring(w.Board.Size, a.closed) {
			kit.Warn(w, at)
		}
		a.marked = true
		w.Emit(components.Event{Kind: components.Warned, At: w.Board.Centre()})
	case left <= 0:
		for _, at := range ring(w.Board.Size, a.closed) {
			wallUp(w, at)
		}
		a.closed, a.marked = a.closed+1, false
		a.closeWarps(w)
		w.Emit(components.Event{Kind: components.Appeared, At: w.Board.Centre()})
	}
}

// ring is the cells at a depth from the edge.
func ring(size components.Size, depth int) (cells []components.Position) {
	at := components.Position{X: depth, Y: depth}
	for _, heading := range [...]components.Direction{components.Right, components.Down, components.Left, components.Up} {
		for next := at.Step(heading); depthOf(size, next) == depth; next = at.Step(heading) {
			cells, at = append(cells, next), next
		}
	}
	return cells
}

func depthOf(size components.Size, at components.Position) int {
	return min(at.X, at.Y, size.Width-1-at.X, size.Height-1-at.Y)
}

func wallUp(w *components.World, at components.Position) {
	for thing := range w.Board.Things(at) {
		if thing.Snake == nil {
			w.RemoveItem(thing)
		} else if thing.Is(components.IsHead) {
			*thing.Snake.Crash = components.Crash{Cause: crushed, At: at}
		}
	}
	w.SpawnItem(at, components.SpriteWall, components.IsSolid)
}

// closeWarps removes the level's warps that now lead into the wall.
func (a *arena) closeWarps(w *components.World) {
	buried := func(exit components.Position) bool { return depthOf(w.Board.Size, exit) < a.closed }
	for item, warp := range systems.LevelWarps.In(w) {
		if item.Is(components.IsWarp) && slices.ContainsFunc(warp.Exits[:], buried) {
			kit.Vanish(w, item)
		}
	}
}
