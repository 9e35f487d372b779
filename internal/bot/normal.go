package bot

import "snake/components"

// Normal takes the shortest way to food, and avoids dead ends of a few cells.
var Normal = register(Bot{
	ID:          "normal",
	Name:        "Normal",
	About:       "Finds its way round things, but does not plan ahead.",
	rank:        2,
	newStrategy: func(v *view) strategy { return normal{v} },
})

const (
	trapCheckCells   = 24                 // cells in which normal sees that it would be shut in
	trapSearchBudget = 8 * trapCheckCells // cells in which it looks for a way to turn round there
	seeThreatPercent = 97                 // percent of the heads about to meet it that normal sees
)

type normal struct{ *view }

func (n normal) move(w *components.World, snake *components.Snake) components.Direction {
	me := n.update(w, snake)
	var moves [4]exit
	exits := n.exits(me, 1, moves[:0])
	if len(exits) == 0 {
		return snake.Heading()
	}
	if heading, ok := n.moveIfStalled(me, exits, normalStallLimit); ok {
		return heading
	}
	seesThreats := n.random(me, 0, 100) < seeThreatPercent
	return best(exits, func(move exit) int {
		const bad = 1 << 20 // more than any distance
		score := -n.foodCost(me, move.to)
		if room := n.roomAfter(me, move.to, trapCheckCells, trapSearchBudget); room.escape == noEscape {
			score -= bad * (4 + trapCheckCells - int(room.cells))
		} else if room.escape == riskyEscape {
			score -= bad
		}
		if n.is(move.to, components.IsHazard) || seesThreats && n.threatened(me, move.to) {
			score -= 2 * bad
		}
		if toll, sinks := n.toll(me, move.to); sinks {
			score -= 3*bad + toll
		}
		if n.hasHarmfulFood(move.to) {
			score -= bad
		}
		return score
	})
}

func (n normal) foodCost(me *simSnake, first cell) int {
	budget := n.searchBudget() / 4
	if meal, found := n.findFood(me, first, budget, func(visit) bool { return true }); found {
		return int(meal.cost())
	}
	// The random term keeps it from going round in one circle for ever.
	return budget + int(n.damage(first))/damagePerMove + min(int(n.foodDistance(first)), n.board.Cells()) + n.random(me, int(first)+1, 2)
}
