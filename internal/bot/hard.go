package bot

import (
	"slices"

	"snake/components"
)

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
	perCell  = 16 // of territory
	appetite = 40 * perCell
	poisoned = -100 * perCell
	squeezed = -50 * perCell  // with a way out that one new raspberry could shut
	exposed  = -400 * perCell // to a head, a lingering tail or a hazard
	famished = 500 * perCell
	doomed   = -1000 * perCell
	hopeful  = 400 * perCell // though doomed, with the room to wait for a door
)

const (
	leastRoom  = 64
	mealsTried = 3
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
	if heading, ok := h.dash(me, exits, hardPatience); ok {
		return heading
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
			score += h.craving(me, nearest) + h.snugness(move.to, 1)
		}
		return score
	})
}

// enough is the room beyond which a snake need not count.
func (h hard) enough(me *serpent) int {
	if me.nature.Has(components.KeepsGrowing) {
		return min(h.effort(), h.board.FreeCount()*2/3)
	}
	return min(leastRoom, h.effort()/2) + 2*int(me.length)
}

func (h hard) safety(me *serpent, to cell) int {
	score := exposed * h.hazardsAhead(me, to, 1, 3)
	if h.threatened(me, to) || h.mayLinger(me, to) {
		score += exposed
	}
	if h.noxious(to) {
		score += poisoned
	}
	defer h.restore(h.remember(me))
	switch room := h.wayOutAfter(me, visit{at: to, time: 1, from: -1}); room.way {
	case tight:
		score += squeezed
	case shut:
		score += doomed + perCell*int(min(room.cells, 500))
		if room.cells >= room.wait {
			score += hopeful
		}
	}
	return score
}

// wayOutAfter imagines a path, and looks for a way on from its end.
func (h hard) wayOutAfter(me *serpent, last visit) room {
	h.follow(me, last)
	effort := h.effort()
	return h.coil(me, last.time, last.time, h.enough(me), &effort)
}

// wayToMeal is the number of moves to a safe meal by way of a first cell, or never.
func (h hard) wayToMeal(me *serpent, first cell) int32 {
	effort := h.effort()
	refused := make([]cell, 0, mealsTried)
	for len(refused) < mealsTried {
		meal, found := h.forage(me, first, effort, func(meal visit) bool {
			return !slices.Contains(refused, meal.at) && h.firstTo(me, meal)
		})
		if !found {
			break
		}
		now := h.remember(me)
		safe := h.wayOutAfter(me, meal).way == sure
		h.restore(now)
		if safe || h.starving(me, meal.time) {
			return meal.time
		}
		refused = append(refused, meal.at)
	}
	if len(refused) > 0 {
		return never
	}
	return min(never, int32(effort)+h.foodDistance(first))
}

// firstTo reports whether no rival is better placed for a meal.
func (h hard) firstTo(me *serpent, meal visit) bool {
	at := h.position(meal.at)
	for i := range h.serpents {
		other := &h.serpents[i]
		if other.Player != me.Player && h.board.Distance(other.Head.Position(), at)+1 < int(meal.time) {
			return false
		}
	}
	return true
}

// starving reports whether a meal so many moves away is the snake's last chance.
func (h hard) starving(me *serpent, moves int32) bool {
	hunger := h.world.HungerOf(me.Player)
	return hunger != nil && hunger.Left < int(moves)+4
}

func (h hard) craving(me *serpent, moves int32) int {
	switch hunger := h.world.HungerOf(me.Player); {
	case h.starving(me, min(moves, int32(h.board.Width+h.board.Height))):
		return famished
	case hunger != nil && hunger.Left < hunger.Max/2, me.Player.Life.Left == components.Endless: // then points decide
		return 2 * appetite
	}
	return appetite
}

// idling scores a move while no meal is safe. The luck changes the body's shape until one is.
func (h hard) idling(me *serpent, to cell) int {
	return 4*h.snugness(to, 1) + h.luck(me, int(to), 6)
}
