package bot

import "snake/components"

// Hard eats only what leaves it a way out, and fights a near rival for space.
var Hard = register(Bot{
	ID:       "hard",
	Name:     "Hard",
	About:    "Counts space, keeps a way out, and cuts rivals off.",
	rank:     3,
	newBrain: func(v *view) brain { return hard{v} },
})

// What hard thinks things are worth.
const (
	perCell   = 16 // of territory
	appetite  = 20 * perCell
	poisoned  = -100 * perCell
	cramped   = -300 * perCell // shut in, with the room to wait for a door
	exposed   = -400 * perCell // to a head, a lingering tail or a hazard
	famished  = 500 * perCell
	doomed    = -1000 * perCell
	patience  = 3 // times round the board without a meal, before it takes a risk
	leastRoom = 64
)

type hard struct{ *view }

func (h hard) move(w *components.World, snake *components.Snake) components.Direction {
	me := h.look(w, snake)
	var moves [4]exit
	exits := h.exits(me, 1, moves[:0])
	switch len(exits) {
	case 0:
		return snake.Heading()
	case 1:
		return exits[0].heading
	}
	var ways [4]int32
	nearest := int32(never)
	for _, move := range exits {
		ways[move.heading] = h.wayToMeal(me, move.to)
		nearest = min(nearest, ways[move.heading])
	}
	rival := h.nearestRival(me)
	return best(exits, func(move exit) int {
		score := h.safety(me, move.to)
		if rival != nil {
			score += duel{h.view, me, rival}.value(move.to)
		}
		switch {
		case nearest == never:
			score += h.idling(me, move.to)
		case ways[move.heading] == nearest:
			score += h.craving(me, nearest) + h.snugness(move.to)
		}
		return score
	})
}

// enough is the room beyond which a snake need not count.
func (h hard) enough(me *serpent) int {
	if me.nature.Has(components.KeepsGrowing) {
		return h.effort()
	}
	return leastRoom + 2*int(me.length)
}

func (h hard) safety(me *serpent, to cell) int {
	score := 0
	switch room := h.roomAfter(me, to, h.enough(me)); {
	case room.endless:
	case room.cells >= room.wait:
		score = cramped + int(min(room.cells-room.wait, 100))
	default:
		score = doomed + int(min(room.cells, 500))*perCell
	}
	if h.threats(me, to) > 0 || h.mayLinger(me, to) || h.is(to, components.IsHazard) {
		score += exposed
	}
	if h.noxious(to) {
		score += poisoned
	}
	return score
}

// wayToMeal is the number of moves to a safe meal by way of a first cell, or never.
func (h hard) wayToMeal(me *serpent, first cell) int32 {
	effort := h.effort()
	meal, found := h.forage(me, first, effort, func(meal visit) bool { return h.firstTo(me, meal) })
	if !found {
		return min(never, int32(effort)+h.foodDistance(first))
	}
	defer h.restore(h.remember(me))
	h.follow(me, meal)
	if h.roomFor(me, meal.time, h.enough(me)).endless || h.desperate(me, meal.time) {
		return meal.time
	}
	return never
}

// firstTo reports whether no rival is better placed for a meal.
func (h hard) firstTo(me *serpent, meal visit) bool {
	at := h.position(meal.at)
	for i := range h.serpents {
		other := &h.serpents[i]
		if other.Player != me.Player && 2*h.board.Distance(other.Head.Position(), at) < int(meal.time) {
			return false
		}
	}
	return true
}

// desperate reports whether a meal so many moves away is worth any risk: the
// snake is about to starve, or the round has stood still for long.
func (h hard) desperate(me *serpent, moves int32) bool {
	if hunger := h.world.HungerOf(me.Player); hunger != nil && hunger.Left < int(moves)+4 {
		return true
	}
	food := h.world.Food
	return len(food) > 0 && h.step-food[len(food)-1].Look.Born > patience*h.board.Cells()
}

func (h hard) craving(me *serpent, moves int32) int {
	if h.desperate(me, min(moves, int32(h.board.Width+h.board.Height))) {
		return famished
	}
	if hunger := h.world.HungerOf(me.Player); hunger != nil && hunger.Left < hunger.Max/2 {
		return 4 * appetite
	}
	return appetite
}

// snugness counts the sides of a cell that are shut. Keeping to them leaves the open space in one piece.
func (h hard) snugness(at cell) int {
	shut := 0
	for _, heading := range components.Directions {
		if !h.open(h.next(at, heading), 2) {
			shut++
		}
	}
	return shut
}

// idling scores a move while no meal is safe. The luck changes the body's shape until one is.
func (h hard) idling(me *serpent, to cell) int {
	return 4*h.snugness(to) + h.luck(me, int(to), 6)
}
