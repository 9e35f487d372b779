package systems

import (
	"slices"

	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// colliding are the heads. One whose Position holds something with solid Traits gets a Crash.
var colliding = components.NewQuery[components.Snake](filter.Contains(
	components.PositionType, components.TraitsType, components.BodyType, components.CrashType,
))

// Collision crashes the heads that have moved onto something solid, or barred to their heading.
// It removes nothing, so a snake that crashes is still in the others' way in this step.
// Heads that enter one cell in one step have met, whichever of its moves brought them there.
var Collision = System{Phase: Collide, Run: collide}

// precedence picks the cause when a head hits several things. Meeting a head
// comes last, so a twist that cancels HitHead cannot cancel another crash with it.
var precedence = []components.Cause{
	"", components.HitHead, components.HitBody, components.Swapped, components.HitSelf, components.HitObstacle,
}

func collide(w *components.World) {
	for snake := range colliding.In(w) {
		if !snake.Crashed() && snake.Body.Arrived() && !w.Alone(snake.Head) {
			*snake.Crash = worstCrash(w, snake)
		}
	}
}

// worstCrash is the zero Crash if nothing on the head's cell is deadly.
func worstCrash(w *components.World, snake *components.Snake) (worst components.Crash) {
	at := snake.Head.Position()
	var culprit *components.Snake
	for thing := range w.Board.Things(at) {
		cause := causeOf(w, snake, thing)
		if cause == "" || w.Passes(snake, thing) {
			continue
		}
		worse := slices.Index(precedence, cause) - slices.Index(precedence, worst.Cause)
		if worse > 0 || worse == 0 && culprit != nil && thing.Snake.Compare(culprit) < 0 {
			worst, culprit = components.Crash{Cause: cause, At: at}, thing.Snake
		}
	}
	if culprit != nil {
		worst.Culprit = culprit.Player
	}
	return worst
}

// causeOf is how a thing on the head's cell kills the snake, if it does.
func causeOf(w *components.World, snake *components.Snake, thing *components.Thing) components.Cause {
	other := thing.Snake
	switch {
	case thing == snake.Head:
		return ""
	case snake.Body.Resting: // all else on its cell was judged when it moved
		if thing.Is(components.IsHead) && thing.Is(components.IsSolid) && other.Body.Moved {
			return components.HitHead
		}
		return ""
	case other != nil && other != snake && other.Head.Is(components.IsSolid) && swapped(snake, other):
		return components.Swapped
	case w.Bars(thing, snake.Body.Entered):
		return components.HitObstacle
	case !thing.Is(components.IsSolid):
		return ""
	case other == nil:
		return components.HitObstacle
	case other == snake:
		return components.HitSelf
	case thing == other.Head && other.Body.Arrived():
		return components.HitHead
	}
	return components.HitBody
}

func swapped(a, b *components.Snake) bool {
	return b.Body.Moved && a.Origin() == b.Head.Position() && b.Origin() == a.Head.Position()
}
