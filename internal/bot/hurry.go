package bot

import (
	"slices"

	"snake/components"
)

const (
	raceRange    = 12           // moves to a meal, within which a bot races a rival for it
	reserveSteps = 6            // of haste, which it keeps for races and attacks
	cutOffRange  = 4            // moves between heads, within which it attacks
	cutOffGain   = 12 * perCell // of territory, for which hard finds a hurried step worth its price
)

// hurrier is a strategy that uses Haste. Both moves of its hurried step go the same way.
type hurrier interface {
	// hurry follows move, and is given its result. It returns the heading to take, and whether to hurry.
	hurry(chosen components.Direction) (components.Direction, bool)
}

func (n normal) hurry(chosen components.Direction) (components.Direction, bool) {
	me := n.mover
	d, ok := n.dashOf(me, chosen)
	return chosen, ok && (n.crossesRival(me, d) || n.gainsMeal(me, d)) && n.leavesRoom(me, d, trapCheckCells+int(me.length))
}

func (h hard) hurry(chosen components.Direction) (components.Direction, bool) {
	me := h.mover
	if heading, ok := h.cutOff(me, chosen); ok {
		return heading, true
	}
	d, ok := h.dashOf(me, chosen)
	return chosen, ok && h.gainsMeal(me, d) && h.leavesRoom(me, d, h.roomNeeded(me)) && h.survivesRival(me, d)
}

// dash is the two cells of a hurried step.
type dash struct {
	heading       components.Direction
	first, second cell
}

// dashOf is the hurried step on a heading, unless either of its moves may do harm.
func (v *view) dashOf(s *simSnake, heading components.Direction) (dash, bool) {
	d := dash{heading: heading, first: v.next(s.head, heading)}
	if d.first == s.behind || !v.safeToEnter(s, d.first) || s.nature.Has(components.ReversesOnMeals) && v.is(d.first, components.IsEdible) {
		return d, false
	}
	defer v.restore(v.save(s))
	v.simulateMove(s, d.first, 1)
	d.second = v.next(d.first, heading)
	return d, v.safeToEnter(s, d.second)
}

// safeToEnter holds for either move of a step: the other snakes make only one, unless they hurry too.
func (v *view) safeToEnter(s *simSnake, at cell) bool {
	if !v.openTo(s, at, 1) || v.is(at, components.IsHazard) || v.damage(at) > 0 || v.hasHarmfulFood(at) || v.tailMayStay(s, at) {
		return false
	}
	for i := range v.snakes {
		other := &v.snakes[i]
		reaches := slices.Contains(other.reach[:], at) || other.canHurry && v.reachesInTwo(other, at)
		if other == s || !reaches {
			continue
		}
		// Even a shorter snake is deadly here, since its neck may be on the cell by then.
		if other.solid && !v.world.Passes(s.Snake, other.Head) {
			return false
		}
	}
	return true
}

// reachesInTwo reports whether a cell may be a snake's second of a step. Only a person can turn in between.
func (v *view) reachesInTwo(s *simSnake, at cell) bool {
	for heading, first := range s.reach {
		if first == nowhere || first == s.behind {
			continue
		}
		if v.next(first, components.Direction(heading)) == at || !s.Player.Control.Bot && at != s.head && slices.Contains(v.adjacent[first][:], at) {
			return true
		}
	}
	return false
}

// simulateDash makes both moves at time 1, as the other snakes see them. So the snake's own tail is taken to be a move late.
func (v *view) simulateDash(s *simSnake, d dash) {
	v.simulateMove(s, d.first, 1)
	v.simulateMove(s, d.second, 1)
}

// leavesRoom reports whether a snake has a safe way out after a dash.
func (v *view) leavesRoom(s *simSnake, d dash, enough int) bool {
	defer v.restore(v.save(s))
	v.simulateDash(s, d)
	return v.roomFor(s, 1, 1, enough).escape == safeEscape
}

// gainsMeal reports whether a dash leads towards a meal that is worth the length: one that
// a rival would otherwise get, or any meal if length is of no other use.
func (v *view) gainsMeal(s *simSnake, d dash) bool {
	if v.world.Round.Survival && !v.lengthCounts(s) && !v.world.Starves(s.Player) {
		return false // food decides nothing
	}
	spends := v.spendsFreely(s)
	if !spends && v.nearestRivalTo(s, s.head) > 2*raceRange {
		return false
	}
	budget, anyMeal := v.searchBudget()/4, func(meal visit) bool { return v.hasGoodFood(meal.at) && !v.food(meal.at).Edible.Shed }
	meal, found := v.findFood(s, d.first, budget, anyMeal)
	if !found || meal.time < 2 || !spends && !v.winsRace(s, meal) {
		return false
	}
	defer v.restore(v.save(s))
	v.simulateMove(s, d.first, 1)
	onward, found := v.findFood(s, d.second, budget, anyMeal)
	return found && onward.time < meal.time
}

// spendsFreely reports whether a snake races for points, with haste to spare.
func (v *view) spendsFreely(s *simSnake) bool {
	round := v.world.Round
	racing := len(v.world.Players) > 1 || round.TimeLimit > 0
	return racing && !round.Survival && !v.lengthCounts(s) && v.hasteOf(s) > reserveSteps
}

// winsRace reports whether a snake gets to a meal before the nearest rival by hurrying, and only so.
func (v *view) winsRace(s *simSnake, meal visit) bool {
	mine, theirs := int(meal.time), v.nearestRivalTo(s, meal.at)
	most := min(mine/2, v.hasteOf(s)) // moves that it can save
	if v.lengthCounts(s) {
		most = min(most, 2) // or the race would cost what the meal gives
	}
	return mine <= raceRange && theirs <= mine && mine-most < theirs
}

func (v *view) hasteOf(s *simSnake) int {
	return components.Get(v.world, s.Player.Entity, components.HasteType).Steps
}

// nearestRivalTo is the distance from a cell to the nearest head of another side.
func (v *view) nearestRivalTo(s *simSnake, to cell) int {
	nearest, at := never, v.position(to)
	for i := range v.snakes {
		if other := &v.snakes[i]; !other.Player.Allied(s.Player) {
			nearest = min(nearest, v.board.Distance(other.Head.Position(), at))
		}
	}
	return nearest
}

// crossesRival reports whether a dash lays the body across the way of a near rival, too close for comfort.
func (v *view) crossesRival(s *simSnake, d dash) bool {
	rival := v.rivalToCutOff(s)
	if rival == nil || rival.Heading() == d.heading || rival.Heading() == d.heading.Opposite() {
		return false
	}
	for at, moves := rival.head, 0; at != nowhere && moves < cutOffRange; moves++ {
		if at = v.next(at, rival.Heading()); at == d.second {
			return true
		}
	}
	return false
}

func (v *view) rivalToCutOff(s *simSnake) *simSnake {
	if rival := v.nearestRival(s); rival != nil && v.board.Distance(s.Head.Position(), rival.Head.Position()) <= cutOffRange+1 {
		return rival
	}
	return nil
}

// cutOff finds the dash that takes most ground from a near rival, if that is much more than the chosen move takes.
func (h hard) cutOff(me *simSnake, chosen components.Direction) (heading components.Direction, found bool) {
	rival, to := h.rivalToCutOff(me), h.next(me.head, chosen)
	if rival == nil || !h.open(to, 1) || h.starving(me, int32(h.board.Width)) {
		return chosen, false
	}
	fight := duel{h.view, me, rival}
	highest := fight.worstReply(to, 1, 1, -never) + cutOffGain
	if h.hasGoodFood(to) {
		highest += foodScore
	}
	for _, way := range components.Directions {
		if d, ok := h.dashOf(me, way); ok {
			if value := fight.valueOfDash(d); value > highest && h.leavesRoom(me, d, h.roomNeeded(me)) {
				heading, found, highest = way, true, value
			}
		}
	}
	return heading, found
}

// survivesRival reports whether a dash keeps hard out of a near rival's trap.
func (h hard) survivesRival(me *simSnake, d dash) bool {
	rival := h.rivalToCutOff(me)
	return rival == nil || duel{h.view, me, rival}.valueOfDash(d) > shutInScore/2
}

func (d duel) valueOfDash(move dash) int {
	defer d.restore(d.save(d.me))
	d.simulateMove(d.me, move.first, 1)
	return d.worstReply(move.second, 1, 1, -never)
}
