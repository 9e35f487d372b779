// Package components holds the game's data and no rules.
//
// There are three kinds of entity, each read through a typed view:
//
//	Player  Control, Color, Score, Life
//	Snake   a head: Position, Direction, Color, Traits, Look, History, Body, Crash
//	Thing   a segment, raspberry, wall...: Position, Direction, Color, Traits, Look, History; maybe Edible or Warp
//
// One more entity carries the singletons: Board, Beat, Supply and Round. A
// World ties them together, and its spawn, move and remove helpers keep the
// Board's index equal to the entities.
package components
