package bot

import "snake/components"

// damagePerMove is the damage that a bot will go one move out of its way to avoid.
const damagePerMove = 5

func (v *view) readGround() {
	v.ground = nil
	if health := v.world.HungerOf(v.world.Players[0]); health != nil {
		v.ground, v.fullHealth = v.world.Ground(), int32(health.Max)
	}
}

// damage is the health that a head loses on a cell. A meal spares it, and healing is not counted on.
func (v *view) damage(at cell) int32 {
	if v.ground == nil || v.is(at, components.IsEdible) {
		return 0
	}
	return int32(max(0, v.ground.Damage[at]))
}

// isDeadly reports whether the ground on a cell kills even a snake in full health.
func (v *view) isDeadly(at cell) bool {
	return v.damage(at) >= v.fullHealth
}

// health is what a snake has to lose, or never.
func (v *view) health(s *simSnake) int32 {
	if health := v.world.HungerOf(s.Player); health != nil && v.ground != nil {
		return int32(health.Left)
	}
	return never
}

// wade adds the damage of its cell to a visit, with the moves that avoiding it would be worth.
func (v *view) wade(next visit, damageBefore int32) visit {
	damage := v.damage(next.at)
	next.damage, next.delay = damageBefore+damage, damage/damagePerMove
	return next
}

// cost is a path's moves, and those that its damage is worth.
func (last visit) cost() int32 { return last.time + last.damage/damagePerMove }

// toll is the damage that a snake takes by way of a first cell, before it
// gets to dry land or food. sinks reports whether that would kill it.
func (v *view) toll(s *simSnake, first cell) (damage int, sinks bool) {
	if v.damage(first) == 0 {
		return 0, false
	}
	search := &v.search
	search.begin()
	search.seen[s.head] = search.stamp
	search.add(v.wade(visit{at: first, time: 1}, 0))
	here := search.visits[0]
	for i := 0; i < min(v.searchBudget(), len(search.visits)); i++ {
		if here = search.visits[i]; v.damage(here.at) == 0 {
			return int(here.damage), here.damage+here.time > v.health(s)
		}
		for _, to := range v.around(here.at) {
			if search.unvisited(to) && v.open(to, here.time+1) {
				search.add(v.wade(visit{at: to, time: here.time + 1}, here.damage))
			}
		}
	}
	return int(max(here.damage, v.health(s))), true
}
