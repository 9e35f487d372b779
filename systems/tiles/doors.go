package tiles

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	doorSprite         components.Sprite = "door"
	openDoorSprite     components.Sprite = "door-open"
	plateSprite        components.Sprite = "plate"
	pressedPlateSprite components.Sprite = "plate-pressed"
)

// The tiles of Doors.
var (
	Key = Tile{
		ID:      "key",
		Name:    "Key",
		About:   "Doors and the exit stay locked until every key has been taken.",
		Symbols: "!",
		Sprite:  components.SpriteKey,
		ToEat:   true,
		Place: func(w *components.World, pose components.Pose) *components.Thing {
			key := w.SpawnFood(pose.At, components.SpriteKey, components.Edible{})
			components.AttachTag(w, key.Entity, keyTag)
			kit.Announce(w, key)
			return key
		},
	}
	Door = Tile{
		ID:      "door",
		Name:    "Door",
		About:   "It opens when no key is left and every plate is pressed.",
		Symbols: "=",
		Sprite:  doorSprite,
		Place:   spawnTagged(doorSprite, components.IsSolid, doorTag),
	}
	Plate = Tile{
		ID:      "plate",
		Name:    "Plate",
		About:   "Doors are open only while a snake or a crate lies on every plate.",
		Symbols: "_",
		Sprite:  plateSprite,
		Place:   spawnTagged(plateSprite, 0, plateTag),
	}
)

// Doors are walls that open while no key is left and every plate is pressed. None shuts on what lies in it.
var Doors = Set{
	Tiles:    []Tile{Key, Door, Plate},
	Systems:  []systems.System{{Phase: systems.Judge, Run: workDoors}},
	Timeless: true,
}

var (
	keyTag   = components.NewTag("Level key")
	doorTag  = components.NewTag("Door")
	plateTag = components.NewTag("Plate")

	keys   = components.NewQuery[components.Thing](filter.Contains(keyTag))
	doors  = components.NewQuery[components.Thing](filter.Contains(doorTag))
	plates = components.NewQuery[components.Thing](filter.Contains(plateTag))
)

func workDoors(w *components.World) {
	missing := keys.Count(w) + pressPlates(w)
	for door := range doors.In(w) {
		switch shut := door.Is(components.IsSolid); {
		case shut && missing == 0:
			w.SetTraits(door, 0)
			door.Look.Sprite = openDoorSprite
			w.Emit(components.Event{Kind: components.Unlocked, At: door.Position(), Thing: door})
		case !shut && missing > 0 && w.Alone(door):
			w.SetTraits(door, components.IsSolid)
			door.Look.Sprite = doorSprite
		}
		// The snake hides the plates that it lies on, so the door counts what it waits for.
		if door.Look.Number = 0; door.Is(components.IsSolid) {
			door.Look.Number = missing
		}
	}
}

// pressPlates returns how many are not pressed.
func pressPlates(w *components.World) (unpressed int) {
	for plate := range plates.In(w) {
		plate.Look.Sprite = pressedPlateSprite
		if !weighedDown(w, plate.Position()) {
			plate.Look.Sprite = plateSprite
			unpressed++
		}
	}
	return unpressed
}

func weighedDown(w *components.World, at components.Position) bool {
	for thing := range w.Board.Things(at) {
		if thing.Snake != nil || kit.IsObstacle(w, thing) {
			return true
		}
	}
	return false
}
