package bot

import "snake/components"

// Easy heads for food with no thought for what comes after.
var Easy = register(Bot{
	ID:          "easy",
	Name:        "Easy",
	About:       "Chases the nearest raspberry, and sometimes turns too late.",
	rank:        1,
	newStrategy: func(v *view) strategy { return easy{v} },
})

// How often Easy makes each mistake, in percent.
const (
	missFoodPercent    = 30 // of turns towards food are missed
	missDangerPercent  = 6  // of turns that would avoid a crash are missed
	inattentivePercent = 35 // of the time, it goes on as it was until something is in the way
)

const inattentiveSteps = 6

type easy struct{ *view }

func (e easy) move(w *components.World, snake *components.Snake) components.Direction {
	me := e.update(w, snake)
	var moves [4]exit
	exits := e.exits(me, 1, moves[:0])
	if len(exits) == 0 {
		return snake.Heading()
	}
	if heading, ok := e.moveIfStalled(me, exits, easyStallLimit); ok {
		return heading
	}
	missPercent := missDangerPercent
	if exits[0].heading == snake.Heading() {
		if e.randomAt(e.step/inattentiveSteps, me, 1, 100) < inattentivePercent {
			return snake.Heading()
		}
		missPercent = missFoodPercent
	}
	if e.random(me, 0, 100) < missPercent {
		return snake.Heading()
	}
	return best(exits, func(move exit) int {
		if toll, sinks := e.toll(me, move.to); sinks {
			return -never - toll
		}
		if e.hasHarmfulFood(move.to) || e.is(move.to, components.IsHazard) {
			return -never - 1
		}
		return -int(e.foodDistance(move.to))
	})
}

// best is the heading of the first exit with the highest score.
func best(exits []exit, score func(exit) int) components.Direction {
	pick, highest := exits[0], score(exits[0])
	for _, move := range exits[1:] {
		if value := score(move); value > highest {
			pick, highest = move, value
		}
	}
	return pick.heading
}
