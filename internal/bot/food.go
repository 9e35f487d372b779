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
