package champion

import "math/bits"

// This file shares out a small board between two snakes. A head changes colour with every
// move, so each move of the fill is a few shifts of one word.

// horizon is the number of moves that the fill looks ahead.
const horizon = 28

// The cells of each colour that are in the first column, and in the last. Every second row has one.
const (
	leftEven  = 1 | 1<<smallSide | 1<<(2*smallSide) | 1<<(3*smallSide) | 1<<(4*smallSide) | 1<<(5*smallSide)
	leftOdd   = leftEven << (smallSide / 2)
	rightEven = leftOdd
	rightOdd  = leftEven >> 1
)

func besideEven(even uint64) uint64 {
	return (even&^rightEven | even&^leftEven>>1) | (even<<(smallSide/2) | even>>(smallSide/2+1))
}

func besideOdd(odd uint64) uint64 {
	return (odd&^leftOdd | odd&^rightOdd<<1) | (odd<<(smallSide/2+1) | odd>>(smallSide/2))
}

// isPlainDuel reports whether surveyDuel can judge the game.
func (g *Game) isPlainDuel() bool {
	return g.count == 2 && max(g.size.Width, g.size.Height) <= smallSide && !g.wraps && !g.hasDamage &&
		!g.keepsGrowing && g.winsByLength && g.root.snakes[0].head.colour() == g.root.snakes[1].head.colour()
}

// duelFill is the scratch space of surveyDuel. Its time is even when the heads enter even cells.
type duelFill struct {
	opened [horizon + 2]uint64    // by time, the cells that tails have left
	owned  [horizon + 2][2]uint64 // by time and place in the fill, a snake's cells of that time's colour
}

// surveyDuel gives each cell to the snake that can be there first, or to the longer one.
// Bodies open as their tails leave, and a snake waits for that for as long as it has room.
func (e *evaluator) surveyDuel(p *position) {
	g, fill := e.game, &e.duel
	me, rival := &p.snakes[0], &p.snakes[1]
	start := me.head.colour()
	end := min(horizon, max(int(me.length), int(rival.length), 14)+2) &^ 1

	clear(fill.opened[:])
	for i := range 2 {
		// A cell of the wrong colour is entered one move after it opens, as if the length were even.
		s := &p.snakes[i]
		time := start + int((s.length+1)&^1-(p.front-s.back))
		opened := fill.opened[min(time, end+1):min(time+int(p.front-s.back), end+1)]
		for n := range opened {
			opened[n] |= g.trail(i, s.back+uint16(n)).bit()
		}
	}

	// The fill takes the longer snake first.
	first := one(rival.length > me.length)
	fill.owned[0], fill.owned[1] = [2]uint64{}, [2]uint64{}
	fill.owned[start] = [2]uint64{p.snakes[first].head.bit(), p.snakes[1-first].head.bit()}
	fill.spread(^p.solid[0], ^p.solid[1], -uint64(one(me.length == rival.length)), end)
	e.countDuel(p, first, 0, start, end)
	e.countDuel(p, 1-first, 1, start, end)
}

// spread fills owned from its first two entries. The first snake takes a cell that both reach at once, unless it is in level.
func (f *duelFill) spread(freeEven, freeOdd, level uint64, end int) {
	first, second := f.owned[0][0], f.owned[0][1]
	firstOdd, secondOdd := f.owned[1][0], f.owned[1][1]
	for time := 1; time < min(end, horizon); time += 2 {
		freeOdd |= f.opened[time]
		a, b := besideEven(first)&freeOdd, besideEven(second)&freeOdd
		freeOdd &^= a | b
		firstOdd, secondOdd = firstOdd|a&^(b&level), secondOdd|b&^a
		f.owned[time][0], f.owned[time][1] = firstOdd, secondOdd

		freeEven |= f.opened[time+1]
		a, b = besideOdd(firstOdd)&freeEven, besideOdd(secondOdd)&freeEven
		freeEven &^= a | b
		first, second = first|a&^(b&level), second|b&^a
		f.owned[time+1][0], f.owned[time+1][1] = first, second
	}
}

// countDuel turns a snake's share of the fill into its territory.
func (e *evaluator) countDuel(p *position, i, place, start, end int) {
	g, owned, land := e.game, &e.duel.owned, &e.lands[i&1]
	by := func(time int) uint64 { return owned[time][place&1] }
	count := func(even, odd uint64) int { return bits.OnesCount64(even) + bits.OnesCount64(odd) }

	// A snake that has fewer cells of a colour than moves onto that colour is out of room.
	land.trappedAt = 0
	for time := start + 1; time <= end; {
		room := bits.OnesCount64(by(time))
		if time&1 == start {
			room-- // the head's own cell
		}
		if 2*room < time-start {
			land.trappedAt, end = time-start, max(time, 2)
			break
		}
		// That colour has enough until then, so only the other one can run out sooner.
		other := bits.OnesCount64(by(time-1)) - 1
		time = max(time+1, start+2*min(room, other))
	}

	even, odd := by(end&^1), by((end-1)|1)
	land.open = count(even&^p.solid[0], odd&^p.solid[1])
	land.bodies = count(even, odd) - land.open
	land.rim = count(even&g.rim[0], odd&g.rim[1])
	land.exits = bits.OnesCount64(by(start + 1))
	land.near = count(by(start+nearMoves-1), by(start+nearMoves))
	land.food = count(even&p.food[0], odd&p.food[1])
	land.foodMoves = 0
	if land.food > 0 {
		time := start + 1
		for by(time)&p.food[time&1] == 0 {
			time++
		}
		land.foodMoves = time - start
	}
	land.foodCost = land.foodMoves
	tail := g.trail(i, p.snakes[i&1].back)
	land.hasTail = [2]uint64{even, odd}[tail.colour()]&tail.bit() != 0
}
