package tiles

import "snake/components"

// Raspberry is laid out besides those that the round keeps on the board, and is not replaced.
var Raspberry = Tile{
	ID:      "raspberry",
	Name:    "Raspberry",
	About:   "It is there from the start, and is not replaced.",
	Symbols: "*",
	Sprite:  components.SpriteRaspberry,
	ToEat:   true,
	Place:   func(w *components.World, pose components.Pose) *components.Thing { return w.SpawnRaspberry(pose.At) },
}

// Raspberries need no system of their own.
var Raspberries = Set{Tiles: []Tile{Raspberry}, Timeless: true}
