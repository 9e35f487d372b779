// Package render draws a world. Its render systems only read the world, and know
// it by the shared vocabulary of traits, looks and events, never by a twist or a mode.
//
// To draw something of a twist's own, [Add] a [System]. It is given a [Canvas],
// which draws in cells and in the theme's colours, so that one piece of code suits
// every theme and window. To show a round on a screen, use a [View], which shows the
// whole board or follows players with a camera each.
//
// A built-in system's files start with its name: snakes.go and snakes_face.go are
// of drawSnakes. The stage files hold the atlas and the batches behind the Canvas.
package render

import (
	"cmp"
	"slices"
)

// System is a render system. It runs in every frame of every round, so it starts
// from a query or a tag that only its twist's rounds have. It must not change the world.
// Under a camera it runs once for each pane, and again for each side of a joined edge in view.
type System struct {
	Layer Layer
	Draw  func(c *Canvas)
}

// Layer is a depth in the picture. Within a layer the built-in systems draw first, then the others as they were added.
type Layer uint8

// The layers, back to front.
const (
	Ground  Layer = iota // the floor and the border
	Items                // walls, food and all else that is no snake
	Snakes               // dead snakes, then living ones
	Cover                // for what hides the layers below
	Marks                // crashes, and where snakes will return
	Effects              // particles and floating points
	screen               // the mesh of a dot-matrix screen, over everything
)

// registered is sorted by layer.
var registered []System

// Add makes every View run more systems. Call it before the game starts.
func Add(systems ...System) {
	registered = append(registered, systems...)
	slices.SortStableFunc(registered, func(a, b System) int { return cmp.Compare(a.Layer, b.Layer) })
}

func init() {
	Add(
		builtIn(Ground, drawGround),
		builtIn(Ground, drawBorder),
		builtIn(Items, drawItems),
		builtIn(Snakes, drawGhost),
		builtIn(Snakes, drawWrecks),
		builtIn(Snakes, drawSnakes),
		builtIn(Marks, drawCrashes),
		builtIn(Marks, drawRespawns),
		builtIn(Marks, drawBeacons),
		builtIn(Effects, drawEffects),
		builtIn(Effects, drawPointers),
		builtIn(screen, drawMesh),
	)
}

func builtIn(layer Layer, draw func(*stage)) System {
	return System{Layer: layer, Draw: func(c *Canvas) { draw(c.stage) }}
}
