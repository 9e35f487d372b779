package twists

import (
	"time"

	"github.com/yohamta/donburi"

	"snake/components"
	"snake/systems"
	"snake/systems/tiles"
	"snake/systems/twists/kit"
)

const (
	gateSprite components.Sprite = "gate"
	coinSprite components.Sprite = "gate-coin"

	gateRoom  = 20 // cells for each gate; with less, the oldest goes
	coinWorth = 2  // raspberries
	// A coin lasts for coinLasts, or for the steps that cross the board if those take longer.
	coinLasts = 5 * time.Second
)

// Gates raises a gate for each raspberry eaten, with a coin in it for a while.
// The core's Collision does the rest, so a gate that a level places needs no system.
var Gates = register(Twist{
	ID:     "gates",
	Name:   "Gates",
	About:  "Each raspberry raises a gate with a coin. Go through a gate only the way it points.",
	Params: Params{{Name: "raspberries", Value: 1, Min: 1, Max: 20}},
	Tiles: tiles.Set{Timeless: true, Tiles: []tiles.Tile{{
		ID: "gate", Name: "Gate", About: "A head enters it only the way it points.", Symbols: "8624", Sprite: gateSprite, Place: PlaceGate,
	}}},
	Systems: func(params Params) []systems.System {
		return []systems.System{
			kit.Perishing,
			kit.OnRaspberry(params.Value("raspberries"), raiseGate),
			systems.On(systems.React, components.Ate, cashCoin),
		}
	},
})

// GateCleared is the event of a snake that takes a gate's coin.
var GateCleared = components.NewEventKind()

// raised is on a gate that a raspberry raised.
type raised struct{ coin donburi.Entity }

var (
	raisedType  = components.NewType[raised]()
	coinTag     = components.NewTag("Coin")
	raisedGates = components.ThingsWith(raisedType)
)

// PlaceGate puts a gate on a cell for good. A head enters it only with the pose's heading, and leaves by any.
func PlaceGate(w *components.World, pose components.Pose) *components.Thing {
	gate := w.SpawnItem(pose.At, gateSprite, 0)
	*gate.Direction = pose.Heading
	w.SetWays(gate, components.Ways{In: pose.Heading.Only(), Out: components.AllHeadings})
	return gate
}

func raiseGate(w *components.World, _ components.Event) {
	if raisedGates.Count(w) >= max(1, w.Board.Cells()/gateRoom) {
		oldest := raisedGates.First(w)
		kit.Vanish(w, w.Thing(components.Get(w, oldest.Entity, raisedType).coin))
		kit.Vanish(w, oldest)
	}
	at, ok := kit.PickObstacleCell(w, "gate", kit.FairDistance)
	if !ok {
		return
	}
	gate := PlaceGate(w, components.Pose{At: at, Heading: components.Directions[w.Roll("gate's heading", len(components.Directions))]})
	coin := w.SpawnFood(at, coinSprite, components.Edible{Points: coinWorth * w.Supply.Worth})
	components.AttachTag(w, coin.Entity, coinTag)
	components.Attach(w, gate.Entity, raisedType, raised{coin.Entity})
	kit.Perish(w, coin, max(w.Beat.Steps(coinLasts), w.Board.Width+w.Board.Height), components.Urgent)
	kit.Announce(w, gate)
}

func cashCoin(w *components.World, meal components.Event) {
	if components.Has(w, meal.Thing.Entity, coinTag) {
		w.Emit(components.Event{Kind: GateCleared, At: meal.At, Snake: meal.Snake})
	}
}
