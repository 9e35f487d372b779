package systems

import (
	"math/rand/v2"
	"slices"

	"snake/components"
)

// RandomWarps gives a level's random warp a new, safe exit whenever a head is
// one move from it. The exit is picked at the end of a step, so in the next one
// bots and the other systems see an ordinary warp.
var RandomWarps = System{Phase: Judge, Run: aimRandomWarps}

// NoExit is where a random warp leads until a head comes to it. It is off the
// board, so a search for paths finds a dead end there.
var NoExit = components.Position{X: -1, Y: -1}

const warpExit components.Topic = "warp-exit"

// randomWarpTag marks a warp whose exit is picked by chance.
var randomWarpTag = components.NewTag("RandomWarp")

func buildRandomWarp(w *components.World, at components.Position) {
	item := w.SpawnItem(at, components.SpriteWarp, 0)
	w.SetWarp(item, components.WarpTo(NoExit))
	components.AttachTag(w, item.Entity, randomWarpTag)
}

// reaimed reports whether a change to a thing was a random warp's new exit, which is always in reach already.
func reaimed(w *components.World, thing *components.Thing) bool {
	return w.Round.Step > 0 && thing.Is(components.IsWarp) && components.Has(w, thing.Entity, randomWarpTag)
}

// approach is a way from a head into a random warp.
type approach struct {
	snake   *components.Snake
	heading components.Direction
	warp    *components.Thing
}

func aimRandomWarps(w *components.World) {
	var approaches []approach
	for _, snake := range w.Snakes {
		for _, heading := range components.Directions {
			if warp := w.Board.LastWarp(snake.Head.Position(), heading); warp != nil && components.Has(w, warp.Entity, randomWarpTag) {
				approaches = append(approaches, approach{snake, heading, warp})
			}
		}
	}
	slices.SortStableFunc(approaches, func(a, b approach) int { return a.snake.Compare(b.snake) }) // no seat has first pick

	var taken []components.Position // so that two snakes never come out on one cell
	for _, a := range approaches {
		if exit, found := pickExit(w, a.heading, taken); found {
			warp := *a.warp.Warp
			warp.Exits[a.heading], taken = exit, append(taken, exit)
			w.SetWarp(a.warp, warp)
		}
	}
}

// pickExit takes a free cell with the room that a new snake gets, or with as much as any has.
func pickExit(w *components.World, heading components.Direction, taken []components.Position) (components.Position, bool) {
	index := w.Decide(warpExit, w.Board.Cells(), func(dice *rand.Rand) int {
		for room := fullRoom(w); room >= 0; room-- {
			for cell := range w.Board.FreeCells(dice) {
				if hasRoom(w, components.Pose{At: cell, Heading: heading}, room) && !slices.Contains(taken, cell) {
					return w.Board.Index(cell)
				}
			}
		}
		return components.NoChoice
	})
	return w.Board.Position(index), index != components.NoChoice
}
