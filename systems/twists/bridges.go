package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	bridgeSprite components.Sprite = "bridge"

	bridgeRoom  = 32 // cells for each bridge
	mostBridges = 120
	starWorth   = 3 // raspberries
)

// Bridges has cells on which a body is not solid. Every so many raspberries put a star on one, for the first head to cross a body there.
var Bridges = register(Twist{
	ID:     "bridges",
	Name:   "Bridges",
	About:  "Cross a body on a bridge. Do it on a starred one for three raspberries' worth.",
	Params: Params{{Name: "raspberries", Value: 3, Min: 1, Max: 20}},
	Systems: func(params Params) []systems.System {
		return []systems.System{
			kit.AtOpening(buildBridges),
			{Phase: systems.Grow, Run: lowerBodies}, // after Growth, which may put a tail back
			{Phase: systems.React, Run: crossBridges},
			kit.OnRaspberry(params.Value("raspberries"), starBridge),
			{Phase: systems.Judge, Run: markLoops},
		}
	},
})

// Bridge is on a bridge.
type Bridge struct {
	Starred      bool
	coveredUntil int // the step at which the last snake to enter will have left, if it does not grow
}

var (
	// BridgeType is the Bridge component.
	BridgeType = components.NewType[Bridge]()
	// Crossed is the event of a head that passes over a body on a bridge.
	Crossed = components.NewEventKind()

	bridges = components.ThingsWith(BridgeType)
)

func buildBridges(w *components.World) {
	for range min(max(1, w.Board.Cells()/bridgeRoom), mostBridges) {
		if at, ok := kit.PickObstacleCell(w, "bridge", 0); ok {
			components.Attach(w, w.SpawnItem(at, bridgeSprite, 0).Entity, BridgeType, Bridge{})
		}
	}
}

// lowerBodies makes the segments on a bridge not solid. Heads stay solid, so two that meet there still crash.
func lowerBodies(w *components.World) {
	for deck := range bridges.Query.In(w) {
		for thing := range w.Board.Things(deck.Position()) {
			if thing.Is(components.IsSegment) && thing.Is(components.IsSolid) {
				w.SetTraits(thing, thing.Traits()&^components.IsSolid)
			}
		}
	}
}

func crossBridges(w *components.World) {
	for deck, bridge := range bridges.In(w) {
		at := deck.Position()
		snake := kit.OnlyArrival(w, at)
		if snake == nil || snake.Crashed() {
			continue
		}
		bridge.coveredUntil = w.Round.Step + snake.Length()
		if !w.Board.Traits(at).Has(components.IsSegment) {
			continue
		}
		w.Emit(components.Event{Kind: Crossed, At: at, Snake: snake})
		if bridge.Starred {
			bridge.Starred = false
			won := snake.Player.Score.Add(starWorth * w.Supply.Worth)
			w.Emit(components.Event{Kind: components.PoweredUp, At: at, Snake: snake, Value: won})
		}
	}
}

// starBridge stars a bridge at random. If that one has a star already, none is added.
func starBridge(w *components.World, _ components.Event) {
	if bridges.Count(w) == 0 {
		return
	}
	skip := w.Roll("starred bridge", bridges.Count(w))
	for deck, bridge := range bridges.In(w) {
		if skip--; skip == -1 && !bridge.Starred {
			bridge.Starred = true
			kit.Announce(w, deck)
		}
	}
}

// markLoops makes a star an Errand for as long as a body will stay under it for a head to loop back.
func markLoops(w *components.World) {
	for deck, bridge := range bridges.In(w) {
		if bridge.Starred && w.Board.Traits(deck.Position()).Has(components.IsSegment) && bridge.coveredUntil-w.Round.Step > 1 {
			components.Attach(w, deck.Entity, components.ErrandType, components.Errand{Headings: components.AllHeadings})
		} else {
			components.Detach(w, deck.Entity, components.ErrandType)
		}
	}
}
