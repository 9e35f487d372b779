package systems

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// spawning are the players. Their Life says when and where they get a snake, which takes their Color.
var spawning = components.NewQuery[components.Player](filter.Contains(components.LifeType, components.ColorType))

// Spawning gives a snake to each player who is due one: at its start the first
// time, and after that where it died, once there is room.
var Spawning = System{Phase: Respawn, Run: spawnSnakes, OncePerStep: true}

// ReturnTopic is the decision on where and which way a dead snake returns.
const ReturnTopic components.Topic = "return"

// StartLength is the length of a new snake.
const StartLength = 3

const (
	// spotWait is how long after a death a snake waits for its own spot.
	spotWait = 2500 * time.Millisecond
	// spotWarning is how long a new spot is marked before the snake appears there.
	spotWarning = 750 * time.Millisecond
	// relaxEvery is how often a waiting snake asks for one cell less of room, so that it returns on a cramped board too.
	relaxEvery = 4 * time.Second
	// returnTries bounds a waiting snake's search in one step.
	returnTries = 64
)

func spawnSnakes(w *components.World) {
	var returning []*components.Player
	for player := range spawning.In(w) {
		switch life := player.Life; {
		case player.Snake != nil || life.Out() || w.Round.Step < life.ReturnAt:
		case !life.Returning():
			start(w, player)
		default:
			returning = append(returning, player)
		}
	}
	if len(returning) == 0 {
		return
	}
	slices.SortStableFunc(returning, compareReturnOrder)
	for _, player := range returning {
		respawn(w, player)
	}
}

// compareReturnOrder orders players by where and how they died, not by slot, so that no seat is favoured.
func compareReturnOrder(a, b *components.Player) int {
	byCell := func(p, q components.Pose) int { return p.At.Compare(q.At) }
	return cmp.Or(
		a.Life.Spot.Compare(b.Life.Spot),
		a.Life.DiedAt-b.Life.DiedAt,
		slices.CompareFunc(lastCells(a.Life), lastCells(b.Life), byCell),
		cmp.Compare(*a.Color, *b.Color), // of snakes that died on the very same cells
	)
}

// lastCells is where a player's snake died. A newcomer has had none.
func lastCells(life *components.Life) []components.Pose {
	if len(life.Wrecks) == 0 {
		return nil
	}
	return life.Wrecks[0].Cells
}

func start(w *components.World, player *components.Player) {
	if starts := w.Supply.Starts; player.Slot < len(starts) && isVacant(w, starts[player.Slot].At) {
		spawnAt(w, player, starts[player.Slot])
		return
	}
	if pose, ok := decidePose(w, "start", func(dice *rand.Rand) (components.Pose, bool) { return safestStart(w, dice, player) }); ok {
		spawnAt(w, player, pose)
	}
}

// isVacant allows a start that a level's thing has only marked as a hazard.
func isVacant(w *components.World, start components.Position) bool {
	return w.Board.Free(start) || w.Board.Traits(start) == components.IsHazard|components.IsFleeting
}

// waiting reports whether a player has no snake, and is to get one at its spot.
func waiting(player *components.Player) bool {
	return player.Snake == nil && player.Life.Returning()
}

// overdue reports whether a player should be back, and died at least so long ago.
func overdue(w *components.World, player *components.Player, ago time.Duration) bool {
	return waiting(player) && w.Round.Step >= max(player.Life.ReturnAt, player.Life.DiedAt+w.Beat.Steps(ago))
}

func respawn(w *components.World, player *components.Player) {
	pose, ok := decidePose(w, ReturnTopic, func(dice *rand.Rand) (components.Pose, bool) { return drawReturn(w, dice, player) })
	switch {
	case !ok:
	case pose.At == player.Life.Spot:
		spawnAt(w, player, pose)
	default:
		moveSpot(w, player, pose.At)
	}
}

// drawReturn waits a while for snakes to leave the player's spot, but not for an item, which would stay.
func drawReturn(w *components.World, dice *rand.Rand, player *components.Player) (components.Pose, bool) {
	life, tries := player.Life, returnTries
	room := max(1, fullRoom(w)-(w.Round.Step-life.DiedAt)/w.Beat.Steps(relaxEvery))
	if !w.Board.HasItem(life.Spot) {
		if pose, ok := safeHeading(w, dice, life.Spot, room); ok || !overdue(w, player, spotWait) {
			return pose, ok
		}
	}
	if room == 1 && len(w.Snakes) == 0 {
		tries = w.Board.Cells()
	}
	if !overdue(w, player, spotWait) {
		return safePose(w, dice, room, tries)
	}
	return returnPose(w, dice, room, tries)
}

// moveSpot moves a waiting player's spot, and shows it for a moment first.
func moveSpot(w *components.World, player *components.Player, spot components.Position) {
	player.Life.Spot, player.Life.ReturnAt = spot, w.Round.Step+w.Beat.Steps(spotWarning)
}

func spawnAt(w *components.World, player *components.Player, head components.Pose) {
	cells := startCells(w, head)
	w.SpawnSnake(player, cells, StartLength-len(cells))
}

// startCells is a new snake's cells, straight behind its head. Segments that do not fit are grown as it moves.
func startCells(w *components.World, head components.Pose) []components.Pose {
	cells := []components.Pose{head}
	for len(cells) < StartLength && !w.Supply.Coiled {
		behind := cells[len(cells)-1].At.Step(head.Heading.Opposite())
		if !w.Board.Free(behind) {
			break
		}
		cells = append(cells, components.Pose{At: behind, Heading: head.Heading})
	}
	return cells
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
