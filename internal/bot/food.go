package bot

import "snake/components"

// wanted reports whether a thing is worth fetching. Food that gives nothing,
// such as a key, is there for a reason.
func wanted(thing *components.Thing) bool {
	return thing.Is(components.IsEdible) && !thing.Edible.Harmful()
}

func (v *view) food(at cell) *components.Thing {
	return v.board.Find(v.position(at), components.IsEdible)
}

func (v *view) tasty(at cell) bool { return v.is(at, components.IsEdible) && wanted(v.food(at)) }

func (v *view) noxious(at cell) bool { return v.is(at, components.IsEdible) && !wanted(v.food(at)) }

// growth is how much longer the food on a cell holds a tail back, unless an imagined snake has eaten it.
func (v *view) growth(at cell) int32 {
	if !v.is(at, components.IsEdible) || v.tenants[at].imagined {
		return 0
	}
	return int32(max(0, v.food(at).Edible.Growth))
}
