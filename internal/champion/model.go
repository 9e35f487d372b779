package champion

import (
	"math/bits"

	"snake/components"
)

// Game is a position, with the rules and the board that it is played by. Snake 0 is the one to steer.
// It shares nothing with the world that it was read from.
type Game struct {
	board
	rules
	count  int // of snakes
	root   position
	walls  cellSet // and the cells that are no part of the board
	damage [maxCells]int16
	// A trail is the cells that a head has entered, in a ring. Positions share the trails:
	// a step writes only past the head of the position that it starts from.
	trails [trailLength][maxSnakes]cell
}

// trailLength holds the longest body and the deepest search.
const trailLength = 2 * maxCells

// trail is the cell that a snake's head entered at a place of its trail.
func (g *Game) trail(i int, place uint16) cell { return g.trails[place%trailLength][i&(maxSnakes-1)] }

type rules struct {
	fullHealth   int16
	hunger       int16 // the health that a step costs
	staysFed     bool
	keepsGrowing bool
	winsByLength bool
	fallsAway    bool
	hasDamage    bool // some cell has damage
}

// position is all that a step changes.
type position struct {
	alive  snakeSet
	front  uint16 // the heads' place in the trails
	snakes [maxSnakes]snake
	solid  cellSet // what stops a head in the coming move. A tail that is about to leave does not
	food   cellSet
}

type snake struct {
	head   cell
	back   uint16 // the last solid segment's place in the trail
	length uint16 // with the growth owed
	health int16
}

// snakeSet has a bit for each snake.
type snakeSet uint8

func (s snakeSet) first() int     { return bits.TrailingZeros8(uint8(s)) % maxSnakes }
func (s snakeSet) rest() snakeSet { return s & (s - 1) }
func (s snakeSet) has(i int) bool { return s>>(i&(maxSnakes-1))&1 != 0 }
func (s snakeSet) count() int     { return bits.OnesCount8(uint8(s)) }

// moves has two bits for each snake's heading.
type moves uint16

func moveOf(i int, heading components.Direction) moves { return moves(heading) << (2 * i & 15) }

func (m moves) of(i int) components.Direction { return components.Direction(m >> (2 * i & 15) & 3) }

// step plays one move of every living snake, and writes the result to next.
// Once fewer than two are alive, the cells of the dead are left as they are.
//
// The first loop is all that most steps need. It is kept free of the other rules, so that it fits in registers.
func (g *Game) step(now, next *position, m moves) {
	front := now.front + 1
	next.alive, next.front = now.alive, front
	// Word by word: a wider load would wait for the stores of the step before.
	next.solid[0], next.solid[1], next.food[0], next.food[1] = now.solid[0], now.solid[1], now.food[0], now.food[1]
	if g.blocks > 1 {
		copy(next.solid[:2*g.blocks], now.solid[:])
		copy(next.food[:2*g.blocks], now.food[:])
	}
	eventful := g.hasDamage || g.staysFed || g.keepsGrowing
	for i, left, headings := 0, uint(now.alive), uint(m); left != 0; i, left, headings = (i+1)&(maxSnakes-1), left>>1, headings>>2 {
		if left&1 == 0 {
			continue
		}
		s := now.snakes[i]
		s.head = g.next[s.head.index()][headings&3]
		s.health -= g.hunger
		g.trails[front%trailLength][i] = s.head
		solid := &next.solid[s.head.word()]
		if (*solid|now.solid[s.head.word()]|now.food[s.head.word()])&s.head.bit() != 0 || s.health <= 0 {
			eventful = true
		}
		*solid |= s.head.bit()
		if front-s.back+1 >= s.length {
			next.solid.remove(g.trail(i, s.back))
			s.back++
		}
		next.snakes[i] = s
	}
	if eventful {
		g.settle(now, next)
	}
}

// settle adds meals, the ground, endless growth and deaths to a step.
func (g *Game) settle(now, next *position) {
	trouble := false // a snake may have died
	for left := now.alive; left != 0; left = left.rest() {
		i := left.first()
		was, s := &now.snakes[i], &next.snakes[i]
		if now.food.has(s.head) {
			next.food.remove(s.head)
			s.length, s.health = s.length+1, g.fullHealth
		} else if g.hasDamage {
			s.health = int16(min(int(s.health)-int(g.damage[s.head.index()]), int(g.fullHealth)))
		}
		if g.staysFed && s.health > 0 {
			s.health = g.fullHealth
		}
		if solid := next.front - was.back + 1; s.back != was.back && (g.keepsGrowing || solid < s.length) {
			if s.back = was.back; solid >= s.length {
				s.length = solid + 1
			}
			next.solid.add(g.trail(i, s.back))
		}
		trouble = trouble || s.health <= 0 || now.solid.has(s.head)
		for later := left.rest(); later != 0; later = later.rest() {
			trouble = trouble || next.snakes[later.first()].head == s.head
		}
	}
	if trouble {
		g.removeDead(now, next)
	}
}

// removeDead works out who has died in a step.
func (g *Game) removeDead(now, next *position) {
	var fallen snakeSet // starved, sunk or off the board
	for left := now.alive; left != 0; left = left.rest() {
		if s := &next.snakes[left.first()]; s.health <= 0 || s.head == g.beyond {
			fallen |= 1 << left.first()
		}
	}
	next.alive &^= fallen
	for left := next.alive; left != 0; left = left.rest() {
		if i := left.first(); g.hitsBody(now, next.snakes[i].head, fallen) || g.losesMeeting(now, next, i, fallen) {
			next.alive &^= 1 << i
		}
	}
	if next.alive.rest() == 0 {
		return
	}
	copy(next.solid[:2*g.blocks], g.walls[:])
	for left := next.alive; left != 0; left = left.rest() {
		s := &next.snakes[left.first()]
		for place := s.back; place != next.front+1; place++ {
			next.solid.add(g.trail(left.first(), place))
		}
	}
}

func (g *Game) hitsBody(now *position, at cell, fallen snakeSet) bool {
	if !now.solid.has(at) {
		return false
	}
	for ; g.fallsAway && fallen != 0; fallen = fallen.rest() {
		s := &now.snakes[fallen.first()]
		for place := s.back; place != now.front+1; place++ {
			if g.trail(fallen.first(), place) == at {
				return false
			}
		}
	}
	return true
}

// losesMeeting compares the lengths before the step: heads on one cell all grow alike.
func (g *Game) losesMeeting(now, next *position, i int, fallen snakeSet) bool {
	rivals := now.alive &^ (1 << i)
	if g.fallsAway || g.winsByLength {
		rivals &^= fallen
	}
	for ; rivals != 0; rivals = rivals.rest() {
		j := rivals.first()
		if next.snakes[j].head == next.snakes[i].head && (!g.winsByLength || now.snakes[j].length >= now.snakes[i].length) {
			return true
		}
	}
	return false
}
