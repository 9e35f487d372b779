package bot

const (
	duelRange  = 16  // moves between heads, within which hard fights
	closeRange = 4   // and within which it looks further ahead
	duelCells  = 128 // of territory that are shared out to judge a position

	killedScore      = -600 * perCell
	bothKilledScore  = -500 * perCell
	shutInScore      = -200 * perCell
	crampedScore     = -6 * perCell // for each cell by which the bot's territory is too small
	rivalShutInScore = 60 * perCell
	rivalKilledScore = 100 * perCell
)

// duel weighs a move against the best replies of one rival.
type duel struct {
	*view
	me, rival *simSnake
}

func (v *view) nearestRival(me *simSnake) *simSnake {
	var rival *simSnake
	nearest := min(duelRange, v.searchBudget()/32+4) + 1
	for i := range v.snakes {
		other := &v.snakes[i]
		if other.Player.Allied(me.Player) || !other.solid || other.head == nowhere || v.world.Passes(me.Snake, other.Head) {
			continue
		}
		if distance := v.board.Distance(me.Head.Position(), other.Head.Position()); distance < nearest {
			rival, nearest = other, distance
		}
	}
	return rival
}

func (d duel) value(to cell) int {
	depth := int32(1)
	if d.searchBudget() >= 1024 && d.board.Distance(d.me.Head.Position(), d.rival.Head.Position()) <= closeRange {
		depth = 2
	}
	return d.worstReply(to, 1, depth, -never)
}

// worstReply is what a move at a time is worth if the rival foresees it. It
// stops as soon as that is no better than floor.
func (d duel) worstReply(to cell, time, depth int32, floor int) int {
	var moves [4]exit
	replies := d.exits(d.rival, time, moves[:0])
	if len(replies) == 0 {
		return rivalKilledScore
	}
	worst := never
	for _, reply := range replies {
		if worst = min(worst, d.play(to, reply.to, time, depth)); worst <= floor {
			break
		}
	}
	return worst
}

func (d duel) play(mine, theirs cell, time, depth int32) int {
	if mine == theirs {
		switch {
		case d.me.beats(d.rival):
			return rivalKilledScore
		case d.rival.beats(d.me):
			return killedScore
		}
		return bothKilledScore
	}
	defer d.restore(d.save(d.me))
	defer d.restore(d.save(d.rival))
	d.simulateMove(d.me, mine, time)
	d.simulateMove(d.rival, theirs, time)
	if time == depth {
		return d.territory(time)
	}
	highest := killedScore
	var moves [4]exit
	for _, move := range d.exits(d.me, time+1, moves[:0]) {
		highest = max(highest, d.worstReply(move.to, time+1, depth, highest))
	}
	return highest
}

// territory gives each near cell to the head that gets there first, and weighs the shares.
func (d duel) territory(now int32) int {
	sides := [2]*simSnake{d.rival, d.me}
	mine := 1
	if d.me.beats(d.rival) { // the first side wins ties
		sides, mine = [2]*simSnake{d.me, d.rival}, 0
	}
	search := &d.search
	search.begin()
	for who, s := range sides {
		search.add(visit{at: s.head, time: now, who: int32(who)})
	}
	limit := min(duelCells, d.searchBudget()/2)
	var cells [2]int
	var free [2]bool // it has a way out
	for i := 0; i < len(search.visits); i++ {
		here := search.visits[i]
		if i >= limit {
			free[here.who] = true
			continue
		}
		for _, to := range d.around(here.at) {
			if !search.unvisited(to) || !d.openTo(sides[here.who], to, here.time+1) {
				continue
			}
			search.add(visit{at: to, time: here.time + 1, who: here.who})
			cells[here.who]++
			if d.occupants[to].snake == sides[here.who].id && d.freeAt(to) > now {
				free[here.who] = true
			}
		}
	}
	score := perCell * (cells[mine] - cells[1-mine]) / 2
	score += crampedScore * max(0, min(8+int(d.me.length)/2, limit/4)-cells[mine])
	if !free[mine] && cells[mine] < int(d.me.length) {
		score += shutInScore
	}
	if !free[1-mine] && cells[1-mine] < int(d.rival.length) {
		score += rivalShutInScore
	}
	return score
}
