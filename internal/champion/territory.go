package champion

import (
	"math"
	"math/bits"
)

// territory is the cells that a snake can reach before any other.
type territory struct {
	open      int // cells that are free now
	bodies    int // cells that a tail will have left by then
	rim       int
	harmful   int // cells whose ground takes health
	links     int // sides that its cells share with other open ones
	fillable  int // of its cells, by a snake whose tail never moves
	exits     int // cells one move away
	near      int // cells within nearMoves
	food      int
	foodMoves int // to the nearest of that food
	foodCost  int // the health that those moves take
	trappedAt int // the move for which it has no room, or 0
	hasTail   bool
	borders   int // sides that its cells share with rivals' bodies, if those never move
}

const nearMoves = 4

// The values of fill.opens besides a time.
const (
	shut    = math.MaxInt16
	reached = 1 << 15 // plus the time at which
)

// fill is the scratch space of survey.
type fill struct {
	opens  [maxCells]uint16 // the first move that may enter a cell
	owners [maxCells]snakeSet
	costs  [maxCells]int16
	queue  [maxCells]cell
}

// survey shares out any board by a breadth-first search from all heads, and returns the number of cells visited.
func (e *evaluator) survey(p *position) int {
	g, f := e.game, &e.fill
	queue := e.startSurvey(p)
	var waits [maxSnakes]uint16 // for the first body beside a territory to open
	for i := range waits {
		waits[i] = shut
	}
	for n := 0; n < len(queue); n++ {
		at := queue[n].index()
		time, owners := f.opens[at]-reached, f.owners[at]
		if owners.rest() != 0 && g.winsByLength {
			owners = p.longest(owners)
		}
		links, borders, wait := 0, 0, uint16(shut)
		for _, to := range &g.next[at] {
			switch opens := f.opens[to.index()]; {
			case opens >= reached:
				if links++; opens == reached+time+1 {
					f.owners[to.index()] |= owners
				}
			case opens <= time+1:
				links++
				f.opens[to.index()], f.owners[to.index()] = reached+time+1, owners
				f.costs[to.index()] = f.costs[at] + max(0, g.damage[at])*int16(min(time, 1))
				queue = append(queue, to)
			case g.keepsGrowing:
				if f.owners[to.index()]&^owners != 0 {
					borders++
				}
			default:
				wait = min(wait, opens)
			}
		}
		if owners.rest() == 0 {
			i := owners.first()
			waits[i] = min(waits[i], wait)
			if time > 0 {
				e.lands[i].links += links
				e.lands[i].borders += borders
				e.claim(p, i, cell(at), int(time))
			}
		}
	}
	for left := p.alive; left != 0 && !g.keepsGrowing; left = left.rest() {
		i := left.first()
		if land := &e.lands[i]; land.open+land.bodies+1 < int(min(waits[i], p.snakes[i].length)) {
			land.trappedAt = land.open + land.bodies + 1
		}
	}
	return len(queue)
}

// startSurvey notes when each cell opens, and returns a queue of the heads.
func (e *evaluator) startSurvey(p *position) []cell {
	g, f := e.game, &e.fill
	clear(f.opens[:g.beyond+1])
	clear(f.owners[:g.beyond+1])
	for word, solid := range p.solid[:2*g.blocks] {
		for ; solid != 0; solid &= solid - 1 {
			f.opens[cell(64*word+bits.TrailingZeros64(solid)).index()] = shut
		}
	}
	queue := f.queue[:0]
	for left := p.alive; left != 0; left = left.rest() {
		i := left.first()
		s := &p.snakes[i]
		for place := s.back; place != p.front; place++ {
			if at := g.trail(i, place).index(); g.keepsGrowing {
				f.owners[at] = 1 << i
			} else {
				f.opens[at] = s.length - (p.front - place)
			}
		}
		f.opens[s.head], f.owners[s.head], f.costs[s.head] = reached, 1<<i, 0
		e.lands[i], queue = territory{}, append(queue, s.head)
	}
	return queue
}

// claim adds a cell to a snake's territory.
func (e *evaluator) claim(p *position, i int, at cell, time int) {
	g, land := e.game, &e.lands[i]
	if p.solid.has(at) {
		land.bodies++
		land.hasTail = land.hasTail || at == g.trail(i, p.snakes[i].back)
	} else {
		land.open++
	}
	land.rim += one(g.rim.has(at))
	land.harmful += one(g.damage[at.index()] > 0)
	land.exits += one(time == 1)
	land.near += one(time <= nearMoves)
	if p.food.has(at) {
		if land.food++; land.food == 1 {
			land.foodMoves, land.foodCost = time, time*int(g.hunger)+int(e.fill.costs[at.index()])
		}
	}
}

// longest is those of some snakes that none of the others is longer than.
func (p *position) longest(among snakeSet) (longest snakeSet) {
	var most uint16
	for ; among != 0; among = among.rest() {
		switch length := p.snakes[among.first()].length; {
		case length > most:
			most, longest = length, 1<<among.first()
		case length == most:
			longest |= 1 << among.first()
		}
	}
	return longest
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
