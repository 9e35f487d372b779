package systems

import (
	"math/rand/v2"
	"slices"

	"snake/components"
)

// Seating answers Sit commands. It brings the next vacant seat's player into the round, to wait
// for a snake as the dead do, and gives each player the command's colour. It belongs before Steering.
var Seating = System{Phase: Input, Run: seat, OncePerStep: true}

func seat(w *components.World) {
	for _, command := range w.Commands {
		if command.Action != components.Sit {
			continue
		}
		if command.Player == len(w.Players) {
			admit(w, components.Vacancies.First(w))
		}
		recolor(w, w.Players[command.Player], command.Color)
	}
}

// admit marks a spot with room for a snake. If there is none, Spawning looks further.
func admit(w *components.World, player *components.Player) {
	components.Detach(w, player.Entity, components.VacantTag)
	pose, ok := decidePose(w, "seat", func(dice *rand.Rand) (components.Pose, bool) { return quietPose(w, dice) })
	if !ok {
		pose.At = w.Board.Centre()
	}
	player.Life.DiedAt = w.Round.Step // Spawning counts a wait from it
	moveSpot(w, player, pose.At)
}

// quietPose is a safe pose, and if possible one that no other snake can come near while it is being marked.
func quietPose(w *components.World, dice *rand.Rand) (pose components.Pose, ok bool) {
	marked := func(player *components.Player) bool {
		return waiting(player) && w.Board.Distance(player.Life.Spot, pose.At) <= 2*fullRoom(w)
	}
	for range returnTries {
		pose, ok = safePose(w, dice, fullRoom(w), returnTries)
		if !ok || !w.HeadWithin(fullRoom(w)+w.Beat.Steps(spotWarning), pose.At) && !slices.ContainsFunc(w.Players, marked) {
			break
		}
	}
	return pose, ok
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
