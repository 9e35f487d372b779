package systems

import (
	"math/rand/v2"
	"slices"
	"time"

	"snake/components"
)

// This file finds safe places for snakes. A pose has room n when n cells ahead
// of it are clear and every other head is at least n moves away.

const danger = components.IsSolid | components.IsHazard | components.IsDirected

// fullRoom is the room that a new snake should have, if the board is large enough.
func fullRoom(w *components.World) int {
	return min(5, max(w.Board.Width, w.Board.Height)-2)
}

// sideRoom is the clear cells on each side of a start, since the first key may be a turn.
const sideRoom = 3

// quietTime is how long a person on a large board has to find their snake, before another can reach it.
const quietTime = 2 * time.Second

// quietRoom is how far apart two heads must be for that.
func quietRoom(w *components.World) int { return 2 * w.Beat.Steps(quietTime) }

// safestStart prefers a straight body heading right, with room ahead and at the sides, and on a large board far from people.
// If there is no such place it drops that distance and the side room, then the straight body, then room ahead.
func safestStart(w *components.World, dice *rand.Rand, player *components.Player) (components.Pose, bool) {
	quiet := quietRoom(w)
	for try := 0; try < returnTries && 4*quiet <= min(w.Board.Width, w.Board.Height); try++ {
		pose, ok := stretchedStart(w, dice, fullRoom(w), sideRoom)
		if !ok {
			break
		}
		if !slices.ContainsFunc(w.Snakes, func(other *components.Snake) bool {
			return (!player.Control.Bot || !other.Player.Control.Bot) && w.Board.Distance(other.Head.Position(), pose.At) <= quiet
		}) {
			return pose, true
		}
	}
	if pose, ok := stretchedStart(w, dice, fullRoom(w), sideRoom); ok {
		return pose, true
	}
	for room := fullRoom(w); room > 0; room-- {
		if pose, ok := stretchedStart(w, dice, room, 0); ok {
			return pose, true
		}
		if pose, ok := safePose(w, dice, room, w.Board.Cells()); ok {
			return pose, true
		}
	}
	return components.Pose{}, false
}

func stretchedStart(w *components.World, dice *rand.Rand, room, aside int) (components.Pose, bool) {
	for cell := range w.Board.FreeCells(dice) {
		pose, neck := components.Pose{At: cell, Heading: components.Right}, cell.Step(components.Left)
		if w.Board.Free(neck) && w.Board.Free(neck.Step(components.Left)) &&
			isClear(w, cell, components.Up, aside) && isClear(w, cell, components.Down, aside) &&
			hasRoom(w, pose, room) && everyoneCanMove(w, pose) {
			return pose, true
		}
	}
	return components.Pose{}, false
}

// safePose finds a pose with the given room, trying at most tries free cells.
func safePose(w *components.World, dice *rand.Rand, room, tries int) (components.Pose, bool) {
	for cell := range w.Board.FreeCells(dice) {
		if pose, ok := safeHeading(w, dice, cell, room); ok {
			return pose, true
		}
		if tries--; tries == 0 {
			break
		}
	}
	return components.Pose{}, false
}

// returnPose is safePose, or else a pose on food, which MakingRoom will take away.
func returnPose(w *components.World, dice *rand.Rand, room, tries int) (components.Pose, bool) {
	if pose, ok := safePose(w, dice, room, tries); ok || len(w.Food) == 0 {
		return pose, ok
	}
	first := dice.IntN(len(w.Food))
	for i := range min(tries, len(w.Food)) {
		if pose, ok := safeHeading(w, dice, w.Food[(first+i)%len(w.Food)].Position(), room); ok {
			return pose, true
		}
	}
	return components.Pose{}, false
}

func safeHeading(w *components.World, dice *rand.Rand, at components.Position, room int) (components.Pose, bool) {
	if w.Board.Traits(at).Has(danger) || w.Board.Sealed(at) {
		return components.Pose{}, false
	}
	safe := make([]components.Pose, 0, len(components.Directions))
	for _, heading := range components.Directions {
		if pose := (components.Pose{At: at, Heading: heading}); hasRoom(w, pose, room) && everyoneCanMove(w, pose) {
			safe = append(safe, pose)
		}
	}
	if len(safe) == 0 {
		return components.Pose{}, false
	}
	return safe[dice.IntN(len(safe))], true
}

func hasRoom(w *components.World, pose components.Pose, room int) bool {
	return isClear(w, pose.At, pose.Heading, room) && !w.HeadWithin(room-1, pose.At)
}

// everyoneCanMove reports whether a new snake's first move is clear of its own body, and it takes no head's next cell.
// Distances do not show this, because of warps and of the body behind the head.
func everyoneCanMove(w *components.World, pose components.Pose) bool {
	cells := startCells(w, pose)
	covers := func(at components.Position) bool {
		return slices.ContainsFunc(cells, func(cell components.Pose) bool { return cell.At == at })
	}
	inFront := func(snake *components.Snake) bool {
		return covers(w.Board.Next(snake.Head.Position(), snake.Heading()))
	}
	return !covers(w.Board.Next(pose.At, pose.Heading)) && !slices.ContainsFunc(w.Snakes, inFront)
}

func isClear(w *components.World, from components.Position, heading components.Direction, cells int) bool {
	return w.Board.ClearRun(from, heading, cells, danger) == cells
}
