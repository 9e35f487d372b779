package systems

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"snake/components"
)

// StartLength is the length of a new snake.
const StartLength = 3

const (
	// patience is how long after a death a snake waits for its own spot.
	patience = 2500 * time.Millisecond
	// notice is how long a new spot is marked before the snake appears there.
	notice = 750 * time.Millisecond
	// relaxEvery lowers the room that a waiting snake asks for, so that cramped boards play too.
	relaxEvery = 4 * time.Second
	// returnTries bounds a waiting snake's search in one step.
	returnTries = 64
)

// Spawning gives a snake to each player who is due one: at its start the first
// time, and after that where it died, once there is room.
var Spawning = System{Phase: Respawn, Run: spawnSnakes}

func spawnSnakes(w *components.World) {
	var returning []*components.Player
	for _, player := range w.Players {
		switch life := player.Life; {
		case player.Snake != nil || life.Out() || w.Round.Step < life.ReturnAt:
		case life.Deaths == 0:
			start(w, player)
		default:
			returning = append(returning, player)
		}
	}
	if len(returning) == 0 {
		return
	}
	slices.SortStableFunc(returning, firstToReturn)
	for _, player := range returning {
		bringBack(w, player)
	}
}

// firstToReturn goes by where and how players died and not by slot, so that no seat has first pick.
func firstToReturn(a, b *components.Player) int {
	byCell := func(p, q components.Pose) int { return p.At.Compare(q.At) }
	return cmp.Or(
		a.Life.Spot.Compare(b.Life.Spot),
		a.Life.DiedAt-b.Life.DiedAt,
		slices.CompareFunc(a.Life.Wrecks[0].Cells, b.Life.Wrecks[0].Cells, byCell),
		cmp.Compare(*a.Color, *b.Color), // phantoms that died on the very same cells
	)
}

func start(w *components.World, player *components.Player) {
	if starts := w.Supply.Starts; player.Slot < len(starts) && w.Board.Free(starts[player.Slot].At) {
		lay(w, player, starts[player.Slot])
		return
	}
	if pose, ok := decidePose(w, "start", func(dice *rand.Rand) (components.Pose, bool) { return safestStart(w, dice) }); ok {
		lay(w, player, pose)
	}
}

func bringBack(w *components.World, player *components.Player) {
	life := player.Life
	pose, ok := decidePose(w, "return", func(dice *rand.Rand) (components.Pose, bool) {
		waited := w.Round.Step - life.DiedAt
		room := max(1, fullRoom(w)-waited/w.Beat.Steps(relaxEvery))
		if pose, ok := safeHeading(w, dice, life.Spot, room); ok || waited < w.Beat.Steps(patience) {
			return pose, ok
		}
		return safePose(w, dice, room, returnTries)
	})
	switch {
	case !ok:
	case pose.At == life.Spot:
		lay(w, player, pose)
	default:
		life.Spot, life.ReturnAt = pose.At, w.Round.Step+w.Beat.Steps(notice)
	}
}

// lay stretches a new snake out behind its head. What does not fit is owed, and unrolls.
func lay(w *components.World, player *components.Player, head components.Pose) {
	cells := []components.Pose{head}
	for len(cells) < StartLength && !w.Supply.Coiled {
		behind := cells[len(cells)-1].At.Step(head.Heading.Opposite())
		if !w.Board.Free(behind) {
			break
		}
		cells = append(cells, components.Pose{At: behind, Heading: head.Heading})
	}
	w.SpawnSnake(player, cells, StartLength-len(cells))
}

func decidePose(w *components.World, topic components.Topic, draw func(*rand.Rand) (components.Pose, bool)) (components.Pose, bool) {
	const headings = len(components.Directions)
	choice := w.Decide(topic, w.Board.Cells()*headings, func(dice *rand.Rand) int {
		pose, ok := draw(dice)
		if !ok {
			return components.NoChoice
		}
		return w.Board.Index(pose.At)*headings + int(pose.Heading)
	})
	pose := components.Pose{At: w.Board.Position(choice / headings), Heading: components.Direction(choice % headings)}
	return pose, choice != components.NoChoice
}
