package bot

import "snake/components"

// wanted reports whether a thing is worth fetching. That includes food that gives
// nothing, such as a key, since a twist may require it.
func wanted(thing *components.Thing) bool {
	return thing.Is(components.IsEdible) && !thing.Edible.Harmful()
}

func (v *view) food(at cell) *components.Thing {
	return v.board.Find(v.position(at), components.IsEdible)
}

func (v *view) hasGoodFood(at cell) bool { return v.is(at, components.IsEdible) && wanted(v.food(at)) }

// worthFetching reports whether a snake should make for the food at the end of a path.
func (v *view) worthFetching(s *simSnake, meal visit) bool {
	const beside = 1 // moves
	switch food := v.food(meal.at); {
	case !wanted(food):
		return false
	case food.Edible.Shed && meal.time > beside && (!v.lengthCounts(s) || v.world.Starves(s.Player)):
		return false
	}
	return !v.belongsToTeamMate(s, meal)
}

// lengthCounts reports whether a snake is the better for being long.
func (v *view) lengthCounts(s *simSnake) bool {
	return s.nature.Has(components.WinsByLength) || v.world.ByLength()
}

func (v *view) hasHarmfulFood(at cell) bool {
	return v.is(at, components.IsEdible) && !wanted(v.food(at))
}

// growth is how many segments the food on a cell adds, or 0 if a simulated snake has eaten it.
func (v *view) growth(at cell) int32 {
	if !v.is(at, components.IsEdible) || v.occupants[at].simulated {
		return 0
	}
	return int32(max(0, v.food(at).Edible.Growth))
}
