package twists

import (
	"github.com/yohamta/donburi"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// Portals pairs the raspberries, and makes each a warp onto the other. So the
// head that enters one eats the other, and both are gone.
var Portals = register(Twist{
	ID:       "portals",
	Name:     "Portals",
	About:    "Raspberries come in pairs. Eat one, and come out of the other.",
	Timeless: true,
	Systems: func(Params) []systems.System {
		return []systems.System{
			{Phase: systems.Setup, Run: func(w *components.World) { w.Supply.Raspberries *= 2 }},
			systems.On(systems.React, components.Ate, closePortal),
			{Phase: systems.Respawn, Run: spacePortals, ID: "spacing portals"},
			{Phase: systems.Respawn, Run: pairPortals},
			{Phase: systems.Judge, Run: aimPortals},
		}
	},
})

const portalAside components.Topic = "portal aside"

// portal is on a raspberry that has been paired.
type portal struct{ other donburi.Entity }

var (
	portalType = components.NewType[portal]()
	portalEnds = components.ThingsWith(portalType)
)

// otherEnd is nil if the raspberry has none, or no longer.
func otherEnd(w *components.World, raspberry *components.Thing) *components.Thing {
	if p := components.Get(w, raspberry.Entity, portalType); p != nil {
		return w.Thing(p.other)
	}
	return nil
}

func closePortal(w *components.World, meal components.Event) {
	if other := otherEnd(w, meal.Thing); other != nil {
		kit.Vanish(w, other)
	}
}

// spacePortals moves each new raspberry that touches another, if there is room, since a portal is wider than its cell.
func spacePortals(w *components.World) {
	for i := range w.Events {
		placed := &w.Events[i]
		if placed.Kind != components.Placed || placed.EarlierMoves != w.Round.Move-1 || !w.Exists(placed.Thing) ||
			components.Has(w, placed.Thing.Entity, components.LaidTag) || !touchesRaspberry(w, placed.Thing.Position()) {
			continue
		}
		to, found := w.PickCell(portalAside, func(at components.Position) bool { return !touchesRaspberry(w, at) })
		if !found {
			return
		}
		w.Place(placed.Thing, to, placed.Thing.Traits())
		placed.At = to
	}
}

// touchesRaspberry looks at the eight cells around one.
func touchesRaspberry(w *components.World, at components.Position) bool {
	for _, heading := range components.Directions {
		side := at.Step(heading)
		if kit.Tagged(w, side, components.RaspberryTag) != nil || kit.Tagged(w, side.Step(heading.Clockwise()), components.RaspberryTag) != nil {
			return true
		}
	}
	return false
}

func pairPortals(w *components.World) {
	var single *components.Thing
	for _, raspberry := range w.Raspberries {
		switch {
		case otherEnd(w, raspberry) != nil:
		case single == nil:
			single = raspberry
		default:
			join(w, single, raspberry)
			single = nil
		}
	}
}

func join(w *components.World, a, b *components.Thing) {
	a.Look.Number, b.Look.Number = 0, 0
	pair := kit.SpareNumber(w)
	for _, ends := range [][2]*components.Thing{{a, b}, {b, a}} {
		components.Attach(w, ends[0].Entity, portalType, portal{other: ends[1].Entity})
		*ends[0].Color = components.Color(pair)
		if w.Supply.Raspberries > 2 {
			ends[0].Look.Number = pair
		}
	}
}

// aimPortals follows raspberries that move, and shuts a pair while either end is locked or covered.
func aimPortals(w *components.World) {
	ready := func(end *components.Thing) bool { return end != nil && end.Is(components.IsEdible) && w.Alone(end) }
	for raspberry, portal := range portalEnds.In(w) {
		other, isOpen := w.Thing(portal.other), raspberry.Is(components.IsWarp)
		switch open := ready(raspberry) && ready(other); {
		case open && (!isOpen || *raspberry.Warp != components.WarpTo(other.Position())):
			w.SetWarp(raspberry, components.WarpTo(other.Position()))
			raspberry.Look.Badges |= components.Portal
		case !open && isOpen:
			w.SetTraits(raspberry, raspberry.Traits()&^components.IsWarp)
			raspberry.Look.Badges &^= components.Portal
		}
	}
}
