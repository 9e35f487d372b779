package bot

import "snake/components"

// Normal takes the shortest way to food, and keeps out of the traps that it can see at a glance.
var Normal = register(Bot{
	ID:       "normal",
	Name:     "Normal",
	About:    "Finds its way round things, but does not plan ahead.",
	rank:     2,
	newBrain: func(v *view) brain { return normal{v} },
})

const (
	glance   = 24         // cells in which normal sees that it would be shut in
	windings = 8 * glance // cells in which it looks for a way to turn round there
	wariness = 97         // percent of the heads about to meet it that normal sees
)

type normal struct{ *view }

func (n normal) move(w *components.World, snake *components.Snake) components.Direction {
	me := n.look(w, snake)
	var moves [4]exit
	exits := n.exits(me, 1, moves[:0])
	if len(exits) == 0 {
		return snake.Heading()
	}
	if heading, ok := n.dash(me, exits, normalPatience); ok {
		return heading
	}
	wary := n.luck(me, 0, 100) < wariness
	return best(exits, func(move exit) int {
		const bad = 1 << 20 // more than any distance
		score := -n.wayToFood(me, move.to)
		if room := n.roomAfter(me, move.to, glance, windings); room.way == shut {
			score -= bad * (4 + glance - int(room.cells))
		}
		if n.is(move.to, components.IsHazard) || wary && n.threatened(me, move.to) {
			score -= 2 * bad
		}
		if n.noxious(move.to) {
			score -= bad
		}
		return score
	})
}

func (n normal) wayToFood(me *serpent, first cell) int {
	effort := n.effort() / 4
	if meal, found := n.forage(me, first, effort, func(visit) bool { return true }); found {
		return int(meal.time)
	}
	// The luck keeps it from going round in one circle for ever.
	return effort + min(int(n.foodDistance(first)), n.board.Cells()) + n.luck(me, int(first)+1, 2)
}
