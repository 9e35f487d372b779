package twists

import (
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	solidRiftSprite   components.Sprite = "rift"
	ghostRiftSprite   components.Sprite = "rift-ghost"
	closingRiftSprite components.Sprite = "rift-closing"

	riftWarning  = time.Second
	riftRoom     = 18 // cells for each wall, at least
	firstRifts   = 42 // and for each that a round opens with,
	mostRifts    = 80 // up to so many
	riftInterval = 3  // raspberries; odd, so that the two dimensions take turns
)

// Dimension has short walls in two dimensions, of which one is solid and the other a ghost.
// They change places each time the players have eaten a raspberry apiece.
var Dimension = register(Twist{
	ID:    "dimension",
	Name:  "Dimension",
	About: "Half of the walls are ghosts that you can cross. Each raspberry swaps them.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			kit.AtOpening(buildFirstRifts),
			{Phase: systems.React, Run: swapDimensions},
			{Phase: systems.React, Run: hardenRifts, OncePerStep: true},
			kit.OnRaspberry(riftInterval, func(w *components.World, _ components.Event) { buildRift(w, 1-solidDimension(w)) }),
		}
	},
})

// DimensionsSwapped is the event of the walls changing places.
var DimensionsSwapped = components.NewEventKind()

// rift is on each cell of a wall.
type rift struct{ dimension int } // 0 or 1

// hardening is on a cell of a wall that is no longer a ghost, and not yet solid.
type hardening struct{ at int } // the step

// dimensions is the singleton that says which walls are solid.
type dimensions struct{ solid int }

var (
	riftType       = components.NewType[rift]()
	hardeningType  = components.NewType[hardening]()
	dimensionsType = components.NewType[dimensions]()

	rifts          = components.ThingsWith(riftType)
	hardeningRifts = components.ThingsWith(hardeningType)
)

func solidDimension(w *components.World) int { return components.Singleton(w, dimensionsType).solid }

func swapDimensions(w *components.World) {
	now := w.Round.Eaten / len(w.Players) % 2
	if now == solidDimension(w) {
		return
	}
	components.Singleton(w, dimensionsType).solid = now
	for wall, rift := range rifts.In(w) {
		if rift.dimension == now {
			components.Attach(w, wall.Entity, hardeningType, hardening{at: w.Round.Step + max(kit.FairDistance, w.Beat.Steps(riftWarning))})
			setRift(w, wall, closingRiftSprite, components.IsHazard)
		} else {
			components.Detach(w, wall.Entity, hardeningType)
			setRift(w, wall, ghostRiftSprite, 0)
		}
	}
	w.Emit(components.Event{Kind: DimensionsSwapped, At: w.Board.Centre()})
}

// hardenRifts waits for a cell to be clear, and never shuts one in a head's face.
func hardenRifts(w *components.World) {
	for wall, hardens := range hardeningRifts.In(w) {
		if w.Round.Step >= hardens.at && w.Alone(wall) && !w.HeadWithin(2, wall.Position()) {
			components.Detach(w, wall.Entity, hardeningType)
			setRift(w, wall, solidRiftSprite, components.IsSolid)
		}
	}
}

func setRift(w *components.World, wall *components.Thing, sprite components.Sprite, traits components.Traits) {
	wall.Look.Sprite = sprite
	w.SetTraits(wall, traits)
}

func buildFirstRifts(w *components.World) {
	for i := range min(max(2, w.Board.Cells()/firstRifts), mostRifts) {
		buildRift(w, i%2)
	}
}

// buildRift builds a wall of three cells.
func buildRift(w *components.World, dimension int) {
	if rifts.Count(w)/3 > w.Board.Cells()/riftRoom {
		return
	}
	along := components.Directions[w.Roll("rift's heading", 2)]
	middle, ok := w.PickCell("rift", func(at components.Position) bool {
		return fitsRift(w, at, dimension) && fitsRift(w, at.Step(along), dimension) && fitsRift(w, at.Step(along.Opposite()), dimension)
	})
	if !ok {
		return
	}
	for _, at := range [...]components.Position{middle.Step(along), middle, middle.Step(along.Opposite())} {
		wall := w.SpawnItem(at, ghostRiftSprite, 0)
		components.Attach(w, wall.Entity, riftType, rift{dimension})
		components.Attach(w, wall.Entity, components.ClaimType, components.Claim{Cells: []components.Position{at}})
		if dimension == solidDimension(w) {
			setRift(w, wall, solidRiftSprite, components.IsSolid)
		}
	}
}

// fitsRift is kit.FitsObstacle, but lets walls of the two dimensions touch, since they are never solid together.
func fitsRift(w *components.World, at components.Position, dimension int) bool {
	for _, beside := range at.Square() {
		for thing := range w.Board.Things(beside) {
			if other := components.Get(w, thing.Entity, riftType); thing.Snake == nil && (other == nil || other.dimension == dimension) {
				return false
			}
		}
		if !w.Board.Contains(beside) {
			return false
		}
	}
	return w.Board.Free(at) && !w.HeadWithin(kit.FairDistance, at)
}
