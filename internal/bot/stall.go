package bot

import "snake/components"

// How long each bot goes without a meal before it takes any risk for one, in steps for each cell of the board.
const (
	easyStallLimit   = 2
	normalStallLimit = 2
	hardStallLimit   = 10 // a nearly full board takes many laps to offer a safe meal
)

// randomMovePercent is the percent of a stalled snake's moves that are random,
// so that two snakes do not block each other for ever.
const randomMovePercent = 10

// moveIfStalled is the next move of the shortest way to food, safe or not,
// once a snake has gone without a meal for longer than its stall limit.
func (v *view) moveIfStalled(s *simSnake, exits []exit, stallLimit int) (components.Direction, bool) {
	if v.step-v.lastProgress(s) <= stallLimit*v.board.Cells() {
		return 0, false
	}
	var heading components.Direction
	nearest := int32(never)
	for _, move := range exits {
		if moves := v.movesToFood(s, move.to); moves < nearest {
			heading, nearest = move.heading, moves
		}
	}
	// With no way to food, a random move is worth its risk only to a snake that is being held still.
	if len(v.snakes) > 1 && (nearest < never || !s.Body.Moved) && v.random(s, -1, 100) < randomMovePercent {
		return exits[v.random(s, -2, len(exits))].heading, true
	}
	return heading, nearest < never
}

// movesToFood uses the distance field if food is too far to search for.
// It is never if bodies shut the snake off from all food.
func (v *view) movesToFood(s *simSnake, first cell) int32 {
	budget := v.searchBudget()
	// An errand may be what has kept it from food.
	meal, found := v.findFood(s, first, budget, func(meal visit) bool { return v.hasGoodFood(meal.at) || len(v.world.Food) == 0 })
	switch {
	case found:
		return meal.cost()
	case len(v.search.visits) < budget:
		return never
	}
	return min(never, int32(budget)+v.foodDistance(first))
}

// lastProgress is the step of a snake's last meal, as far as the board shows it. Growth shows
// it, unless the snake grows anyway: then the age of the oldest raspberry stands in.
func (v *view) lastProgress(s *simSnake) int {
	if s.nature.Has(components.KeepsGrowing) && len(v.world.Raspberries) > 0 {
		return max(s.Head.History.Born, v.world.Raspberries[0].History.Born)
	}
	return s.grewAt
}
