package bot

import "snake/components"

// How long each bot goes without a meal before it takes any risk for one, in steps for each cell of the board.
const (
	easyPatience   = 2
	normalPatience = 2
	hardPatience   = 10 // a nearly full board takes many laps to offer a safe meal
)

// sidesteps is the percent of a dash's moves that go anywhere, so that two snakes do not block each other for ever.
const sidesteps = 10

// dash is the next move of the shortest way to food, safe or not, once a snake's patience has run out.
func (v *view) dash(s *serpent, exits []exit, patience int) (components.Direction, bool) {
	if v.step-v.lastProgress(s) <= patience*v.board.Cells() {
		return 0, false
	}
	var heading components.Direction
	nearest := int32(never)
	for _, move := range exits {
		if moves := v.movesToFood(s, move.to); moves < nearest {
			heading, nearest = move.heading, moves
		}
	}
	// With no way to food, only a snake that is kept waiting has nothing to lose.
	if len(v.serpents) > 1 && (nearest < never || !s.Body.Moved) && v.luck(s, -1, 100) < sidesteps {
		return exits[v.luck(s, -2, len(exits))].heading, true
	}
	return heading, nearest < never
}

// movesToFood goes by the compass if food is too far to search for, and is never if bodies shut the snake off from it.
func (v *view) movesToFood(s *serpent, first cell) int32 {
	effort := v.effort()
	meal, found := v.forage(s, first, effort, func(visit) bool { return true })
	switch {
	case found:
		return meal.time
	case len(v.search.visits) < effort:
		return never
	}
	return min(never, int32(effort)+v.foodDistance(first))
}

// lastProgress is the step of a snake's last meal, as far as the board shows it. Growth shows
// it, unless the snake grows anyway: then the age of the oldest raspberry stands in.
func (v *view) lastProgress(s *serpent) int {
	if s.nature.Has(components.KeepsGrowing) && len(v.world.Raspberries) > 0 {
		return max(s.Head.History.Born, v.world.Raspberries[0].History.Born)
	}
	return s.grewAt
}
