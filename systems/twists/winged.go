package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Winged flies each raspberry along a diagonal, a cell every so many steps.
var Winged = register(Twist{
	ID:     "winged",
	Name:   "Winged",
	About:  "Raspberries fly, and bounce off whatever they meet.",
	Params: Params{{Name: "steps", Value: 3, Min: 1, Max: 20}},
	Systems: func(params Params) []systems.System {
		steps := params.Value("steps")
		return []systems.System{
			{Phase: systems.React, OncePerStep: true, Run: func(w *components.World) {
				if w.Round.Step%steps == 0 {
					fly(w)
				}
			}},
			systems.On(systems.Judge, components.Placed, takeOff),
		}
	},
})

// flight is a raspberry's course: each of its numbers is 1 or -1.
type flight struct{ dx, dy int }

var (
	flightType = components.NewType[flight]()
	flying     = components.ThingsWith(flightType)
)

func takeOff(w *components.World, placed components.Event) {
	courses := [...]flight{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}
	components.Attach(w, placed.Thing.Entity, flightType, courses[w.Roll("flight", len(courses))])
	placed.Thing.Look.Badges |= components.Winged
}

func fly(w *components.World) {
	for raspberry, course := range flying.In(w) {
		at := raspberry.Position()
		*course = course.bounced(w.Board, at)
		kit.Drift(w, raspberry, course.from(at))
	}
}

// bounced is the first course with a free cell ahead: straight on, off a side, or straight back.
func (f flight) bounced(board *components.Board, at components.Position) flight {
	for _, course := range [...]flight{f, {-f.dx, f.dy}, {f.dx, -f.dy}, {-f.dx, -f.dy}} {
		if board.Free(course.from(at)) {
			return course
		}
	}
	return f
}

func (f flight) from(at components.Position) components.Position {
	return components.Position{X: at.X + f.dx, Y: at.Y + f.dy}
}
