package bot

import (
	"slices"

	"snake/components"
)

// Hard eats only what leaves it a way out, and fights a near rival for space.
var Hard = register(Bot{
	ID:          "hard",
	Name:        "Hard",
	About:       "Counts space, keeps a way out, and cuts rivals off.",
	rank:        3,
	newStrategy: func(v *view) strategy { return hard{v} },
})

// The scores that hard adds up to compare moves.
const (
	perCell           = 16 // of territory
	foodScore         = 40 * perCell
	damageScore       = -perCell / 4 // for each point of health
	harmfulFoodScore  = -100 * perCell
	tightEscapeScore  = -50 * perCell // with a way out that one new raspberry could shut
	riskyEscapeScore  = -200 * perCell
	dangerScore       = -400 * perCell // from a head, a tail that may stay, or a hazard
	starvingFoodScore = 500 * perCell
	trappedScore      = -1000 * perCell
	canWaitScore      = 400 * perCell // trapped, but with room to wait until a body moves away
)

const (
	leastRoom  = 64
	mealsTried = 3
)

type hard struct{ *view }

func (h hard) move(w *components.World, snake *components.Snake) components.Direction {
	me := h.update(w, snake)
	var moves [4]exit
	exits := h.exits(me, 1, moves[:0])
	switch len(exits) {
	case 0:
		return snake.Heading()
	case 1:
		return exits[0].heading
	}
	if heading, ok := h.moveIfStalled(me, exits, hardStallLimit); ok {
		return heading
	}
	var ways [4]int32
	nearest := int32(never)
	for _, move := range exits {
		ways[move.heading] = h.movesToSafeFood(me, move.to)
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
			score += h.idleScore(me, move.to)
		case ways[move.heading] == nearest:
			score += h.foodValue(me, nearest) + h.blockedSides(move.to, 1)
		}
		return score
	})
}

// roomNeeded is the number of reachable cells that counts as safe, at which a flood fill stops.
func (h hard) roomNeeded(me *simSnake) int {
	if me.nature.Has(components.KeepsGrowing) {
		return min(h.searchBudget(), h.board.FreeCount()*2/3)
	}
	return min(leastRoom, h.searchBudget()/2) + 2*int(me.length)
}

func (h hard) safety(me *simSnake, to cell) int {
	score := dangerScore * h.hazardsAhead(me, to, 1, 3)
	if h.threatened(me, to) || h.tailMayStay(me, to) {
		score += dangerScore
	}
	if h.hasHarmfulFood(to) {
		score += harmfulFoodScore
	}
	toll, sinks := h.toll(me, to)
	if score += damageScore * toll; sinks {
		score += trappedScore
	}
	defer h.restore(h.save(me))
	switch room := h.escapeAfter(me, visit{at: to, time: 1, from: -1}); room.escape {
	case riskyEscape:
		score += riskyEscapeScore
	case tightEscape:
		score += tightEscapeScore
	case noEscape:
		score += trappedScore + perCell*int(min(room.cells, 500))
		if room.cells >= room.wait {
			score += canWaitScore
		}
	}
	return score
}

// escapeAfter simulates a path, and looks for an escape from its end.
func (h hard) escapeAfter(me *simSnake, last visit) room {
	h.simulatePath(me, last)
	budget := h.searchBudget()
	return h.findEscape(me, last.time, last.time, h.roomNeeded(me), &budget)
}

// movesToSafeFood is the number of moves to a safe meal by way of a first cell, or never.
func (h hard) movesToSafeFood(me *simSnake, first cell) int32 {
	budget := h.searchBudget()
	refused := make([]cell, 0, mealsTried)
	for len(refused) < mealsTried {
		meal, found := h.findFood(me, first, budget, func(meal visit) bool {
			return !slices.Contains(refused, meal.at) && h.arrivesFirst(me, meal)
		})
		if !found {
			break
		}
		now := h.save(me)
		safe := h.escapeAfter(me, meal).escape == safeEscape
		h.restore(now)
		if safe || h.starving(me, meal.time) {
			return meal.cost()
		}
		refused = append(refused, meal.at)
	}
	if len(refused) > 0 {
		return never
	}
	return min(never, int32(budget)+h.foodDistance(first))
}

// arrivesFirst reports whether no rival is better placed for a meal.
func (h hard) arrivesFirst(me *simSnake, meal visit) bool {
	at := h.position(meal.at)
	for i := range h.snakes {
		other := &h.snakes[i]
		if other.Player != me.Player && h.board.Distance(other.Head.Position(), at)+1 < int(meal.time) {
			return false
		}
	}
	return true
}

// starving reports whether a meal so many moves away is the snake's last chance.
func (h hard) starving(me *simSnake, moves int32) bool {
	return h.world.Starves(me.Player) && h.world.HungerOf(me.Player).Left < int(moves)+4
}

func (h hard) foodValue(me *simSnake, moves int32) int {
	switch hunger := h.world.HungerOf(me.Player); {
	case h.starving(me, min(moves, int32(h.board.Width+h.board.Height))):
		return starvingFoodScore
	case hunger != nil && hunger.Left < hunger.Max/2, me.Player.Life.Left == components.Endless: // with endless lives, only points decide
		return 2 * foodScore
	}
	return foodScore
}

// idleScore scores a move while no meal is safe. The random term varies the body's shape until one is.
func (h hard) idleScore(me *simSnake, to cell) int {
	return 4*h.blockedSides(to, 1) + h.random(me, int(to), 6)
}
