package systems

import (
	"math/rand/v2"

	"snake/components"
)

// Seating answers Sit and Recolor commands. A newcomer takes the next vacant seat, or one that somebody has left.
// Either way they start from nothing, and wait for a snake as the dead do. It belongs before Steering.
var Seating = System{Phase: Input, Run: seat, OncePerStep: true}

// Seated is the event of a newcomer's arrival, for a twist that must forget the seat's past. Its Value is the slot.
var Seated = components.NewEventKind()

func seat(w *components.World) {
	for _, command := range w.Commands {
		if command.Action != components.Sit && command.Action != components.Recolor {
			continue
		}
		if command.Action == components.Sit && command.Player == len(w.Players) {
			components.Detach(w, components.Vacancies.First(w).Entity, components.VacantTag)
		}
		player := w.Players[command.Player]
		if command.Action == components.Sit {
			admit(w, player)
		}
		recolor(w, player, command.Color)
	}
}

// admit clears a seat, and marks a spot with room for a snake. If there is none, Spawning looks further.
func admit(w *components.World, player *components.Player) {
	for snake := range mortal.In(w) {
		if snake.Player == player {
			w.RemoveSnake(snake)
		}
	}
	player.Score.Points, *player.Control = 0, components.Control{Bot: player.Control.Bot}
	*player.Life = components.Life{Left: player.Life.Left, DiedAt: w.Round.Step} // Spawning counts a wait from it
	pose, ok := decidePose(w, "seat", func(dice *rand.Rand) (components.Pose, bool) { return quietPose(w, dice) })
	if !ok {
		pose.At = w.Board.Centre()
	}
	moveSpot(w, player, pose.At)
	w.Emit(components.Event{Kind: Seated, At: pose.At, Value: player.Slot})
}

// quietPose is the safe pose, of a few, that is furthest from other heads and marked spots.
func quietPose(w *components.World, dice *rand.Rand) (best components.Pose, ok bool) {
	enough, most := quietRoom(w)+w.Beat.Steps(spotWarning), -1
	for try := 0; try < returnTries && most < enough; try++ {
		pose, safe := safePose(w, dice, fullRoom(w), returnTries)
		if !safe {
			break
		}
		nearest := enough
		for _, player := range w.Players {
			if player.Snake != nil {
				nearest = min(nearest, w.Board.Distance(player.Snake.Head.Position(), pose.At))
			} else if waiting(player) {
				nearest = min(nearest, w.Board.Distance(player.Life.Spot, pose.At))
			}
		}
		if nearest > most {
			best, most, ok = pose, nearest, true
		}
	}
	return best, ok
}

func recolor(w *components.World, player *components.Player, color components.Color) {
	*player.Color = color
	for _, snake := range w.Snakes {
		if snake.Player == player {
			for part := range snake.Parts() {
				*part.Color = color
			}
		}
	}
}
