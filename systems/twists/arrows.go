package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	arrowSprite       components.Sprite = "arrow"
	fadingArrowSprite components.Sprite = "arrow-fading"

	arrowFades = 12 // steps before it goes
)

// Arrows leaves an arrow on each cell where a snake turns. It lasts for so many steps after the tail has passed.
var Arrows = register(Twist{
	ID:     "arrows",
	Name:   "Arrows",
	About:  "Each turn leaves an arrow, which steers the next head to cross it.",
	Params: Params{{Name: "steps", Value: 120, Min: 20, Max: 1000}},
	Systems: func(params Params) []systems.System {
		a := arrows{lasts: params.Value("steps")}
		return []systems.System{
			{Phase: systems.Steer, Run: followArrows},
			{Phase: systems.React, Run: a.leaveArrows},
			{Phase: systems.Judge, Run: clearArrows},
		}
	},
})

// Steered is the event of a head that an arrow has turned from its player's course.
var Steered = components.NewEventKind()

type arrows struct{ lasts int }

// arrow is on an arrow, which points in its Direction.
type arrow struct {
	goAt  int  // the step
	spent bool // it has steered a head in this move
}

var (
	arrowType   = components.NewType[arrow]()
	lyingArrows = components.ThingsWith(arrowType)
)

func arrowAt(w *components.World, at components.Position) (*components.Thing, *arrow) {
	if w.Board.Traits(at).Has(components.IsDirected) {
		if thing := kit.Tagged(w, at, arrowType); thing != nil {
			return thing, components.Get(w, thing.Entity, arrowType)
		}
	}
	return nil, nil
}

// followArrows spends an arrow only if it changes a heading. A player's further snakes are not steered, but copy.
func followArrows(w *components.World) {
	for _, snake := range w.Snakes {
		at := snake.Head.Position()
		if thing, arrow := arrowAt(w, at); thing != nil && !snake.Waits() && snake == snake.Player.Snake && snake.Heading() != *thing.Direction {
			*snake.Head.Direction, arrow.spent = *thing.Direction, true
			w.Emit(components.Event{Kind: Steered, At: at, Snake: snake})
		}
	}
}

// leaveArrows lays an arrow under the neck of each snake that has turned, or renews the one that is there.
func (a arrows) leaveArrows(w *components.World) {
	for _, snake := range w.Snakes {
		if !snake.Body.Moved || snake.Crashed() || snake.Body.Len() == 0 || snake != snake.Player.Snake {
			continue
		}
		corner, goAt := snake.Body.Segment(0), w.Round.Step+snake.Length()+a.lasts
		if *corner.Direction == snake.Body.Entered {
			continue
		}
		if thing, old := arrowAt(w, corner.Position()); thing != nil {
			old.goAt, thing.Look.Sprite = max(old.goAt, goAt), arrowSprite
		} else if w.Alone(corner) {
			placeArrow(w, components.Pose{At: corner.Position(), Heading: snake.Body.Entered}, goAt)
		}
	}
}

func placeArrow(w *components.World, pose components.Pose, goAt int) {
	thing := w.SpawnItem(pose.At, arrowSprite, 0)
	*thing.Direction = pose.Heading
	w.SetWays(thing, components.Ways{In: components.AllHeadings, Out: pose.Heading.Only()})
	components.Attach(w, thing.Entity, arrowType, arrow{goAt: goAt})
}

// clearArrows removes those that are spent or old, and those that would turn a head back onto its neck.
func clearArrows(w *components.World) {
	for _, snake := range w.Snakes {
		if thing, arrow := arrowAt(w, snake.Head.Position()); thing != nil && *thing.Direction == snake.Body.Entered.Opposite() {
			arrow.spent = true
		}
	}
	for thing, arrow := range lyingArrows.In(w) {
		switch left := arrow.goAt - w.Round.Step; {
		case arrow.spent || left <= 0:
			w.RemoveItem(thing)
		case left <= arrowFades:
			thing.Look.Sprite = fadingArrowSprite
		}
	}
}
