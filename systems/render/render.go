// Package render draws a world. Its systems only read the world, and know it by
// the shared vocabulary of traits, looks and events, never by a twist or a mode.
//
// A system's files start with its name: snakes.go and snakes_face.go are of
// drawSnakes. What the systems draw with is in the stage files. What screens
// call is in view.go, geometry.go and pictures.go.
package render

// renderSystems draw a frame, back to front.
var renderSystems = []func(*stage){
	drawGround,   // the floor
	drawBorder,   // the walls round it, or the marks of joined edges
	drawItems,    // all that is no snake
	drawGhost,    // the round that is raced
	drawWrecks,   // dead snakes
	drawSnakes,   // living ones
	drawDarkness, // hides what the systems above did not light
	drawCrashes,  // what each wreck hit
	drawRespawns, // where a snake is about to return
	drawBeacons,  // rings round people who are hard to find
	drawEffects,  // particles and floating points
	drawMesh,     // the gaps of a dot-matrix screen
}
