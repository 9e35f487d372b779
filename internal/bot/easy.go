package bot

import "snake/components"

// Easy heads for food with no thought for what comes after.
var Easy = register(Bot{
	ID:       "easy",
	Name:     "Easy",
	About:    "Chases the nearest raspberry, and sometimes turns too late.",
	rank:     1,
	newBrain: func(v *view) brain { return easy{v} },
})

// Easy's failings, in percent.
const (
	overshoots = 30 // of turns towards food are missed
	blunders   = 6  // of turns that would have saved it are too
	daydreams  = 35 // of the time, it goes on as it was until something is in the way
)

const daydreamSteps = 6

type easy struct{ *view }

func (e easy) move(w *components.World, snake *components.Snake) components.Direction {
	me := e.look(w, snake)
	var moves [4]exit
	exits := e.exits(me, 1, moves[:0])
	if len(exits) == 0 {
		return snake.Heading()
	}
	if heading, ok := e.dash(me, exits, easyPatience); ok {
		return heading
	}
	lapses := blunders
	if exits[0].heading == snake.Heading() {
		if e.luckAt(e.step/daydreamSteps, me, 1, 100) < daydreams {
			return snake.Heading()
		}
		lapses = overshoots
	}
	if e.luck(me, 0, 100) < lapses {
		return snake.Heading()
	}
	return best(exits, func(move exit) int {
		if e.noxious(move.to) || e.is(move.to, components.IsHazard) {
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
