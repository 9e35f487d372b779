package tiles

import (
	"iter"
	"slices"

	"github.com/yohamta/donburi/filter"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const bodySprite components.Sprite = "level-body"

// Body gives the snake whose start it lies behind another length and shape.
var Body = Tile{
	ID:      "body",
	Name:    "Body",
	About:   "Draw it from behind a snake's start, to give that snake its length and shape.",
	Symbols: "~",
	Sprite:  bodySprite,
	Place:   spawnTagged(bodySprite, 0, bodyTag),
}

// Bodies turns Body tiles into segments as the round opens. Those of a start that nobody takes are floor.
var Bodies = Set{
	Tiles:    []Tile{Body},
	Systems:  []systems.System{{Phase: systems.Respawn, Run: growBodies}},
	Timeless: true,
}

var (
	bodyTag   = components.NewTag("Body tile")
	bodyTiles = components.NewQuery[components.Thing](filter.Contains(bodyTag))
)

func growBodies(w *components.World) {
	if bodyTiles.Count(w) == 0 {
		return
	}
	for spawned := range w.Happened(components.Spawned) {
		growBody(w, spawned.Snake)
	}
	for unused := range bodyTiles.In(w) {
		w.RemoveItem(unused)
	}
}

func growBody(w *components.World, snake *components.Snake) {
	for cell := range BodyBehind(snake.Head.Pose(), func(at components.Position) bool { return kit.Tagged(w, at, bodyTag) != nil }) {
		w.RemoveItem(kit.Tagged(w, cell.At, bodyTag))
		w.AddSegment(snake, cell)
		snake.Body.Owed = 0
	}
}

// BodyBehind follows Body tiles back from a head: straight on where it can, and else to one side.
// Once it has given a cell, isBody must be false of that cell.
func BodyBehind(head components.Pose, isBody func(components.Position) bool) iter.Seq[components.Pose] {
	return func(yield func(components.Pose) bool) {
		back := head.Heading.Opposite()
		for at := head.At.Step(back); isBody(at); at = at.Step(back) {
			ways := []components.Direction{back, back.Clockwise(), back.Anticlockwise()}
			if i := slices.IndexFunc(ways, func(way components.Direction) bool { return isBody(at.Step(way)) }); i >= 0 {
				back = ways[i]
			}
			if !yield(components.Pose{At: at, Heading: back.Opposite()}) {
				return
			}
		}
	}
}
