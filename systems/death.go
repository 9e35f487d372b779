package systems

import (
	"slices"
	"time"

	"github.com/yohamta/donburi/filter"

	"snake/components"
)

const respawnDelay = time.Second

// mortal are the heads. A Crash on one is written into its player's Life.
var mortal = components.NewQuery[components.Snake](filter.Contains(
	components.BodyType, components.CrashType,
))

// Death takes a life from each player with a crashed snake, and all its snakes off the board.
var Death = System{Phase: Respawn, Run: removeDead}

func removeDead(w *components.World) {
	earlier := len(w.Events)
	for snake := range mortal.In(w) {
		if snake.Crashed() {
			kill(w, snake)
		}
	}
	if deaths := w.Events[earlier:]; len(deaths) > 1 {
		inReadingOrder(deaths)
	}
}

func kill(w *components.World, crashed *components.Snake) {
	player := crashed.Player
	life := player.Life
	life.Deaths++
	if life.Left != components.Endless {
		life.Left--
	}
	life.Crash, life.Spot, life.Wrecks = *crashed.Crash, player.Snake.Origin(), nil
	life.DiedAt, life.DiedAfter = w.Round.Step, w.Round.Elapsed
	if culprit := life.Crash.Culprit; culprit != nil && culprit != player {
		blame(life, culprit)
	}
	life.ReturnAt = w.Round.Step + w.Beat.Steps(respawnDelay)
	player.Control.Queued = 0

	for snake := range mortal.In(w) {
		if snake.Player == player {
			life.Wrecks = append(life.Wrecks, wreckOf(snake))
			w.RemoveSnake(snake)
		}
	}
	w.Emit(components.Event{Kind: components.Died, At: crashed.Crash.At, Snake: crashed})
}

func blame(life *components.Life, culprit *components.Player) {
	for i := range life.Culprits {
		if known := &life.Culprits[i]; known.Player == culprit {
			known.Times++
			return
		}
	}
	life.Culprits = append(life.Culprits, components.Culprit{Player: culprit, Times: 1})
}

// wreckOf is the snake as it lay before its last move, since that may have ended off the board.
func wreckOf(snake *components.Snake) components.Wreck {
	cells := make([]components.Pose, 0, snake.Body.Len()+2)
	for part := range snake.Parts() {
		cells = append(cells, part.Pose())
	}
	body := snake.Body
	wreck := components.Wreck{Heading: snake.Heading(), Length: snake.Length(), Owed: max(0, body.Owed), Crash: *snake.Crash}
	if body.Arrived() {
		cells = cells[1:]
		if !body.Grew {
			cells = append(cells, body.Vacated)
		}
		if wreck.EarlierMoves = body.Moves - 1; wreck.EarlierMoves > 0 {
			wreck.VacatedEarlier = slices.Clone(body.VacatedEarlier)
		}
	}
	wreck.Cells = cells
	return wreck
}
