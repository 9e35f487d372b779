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
	trails [maxSnakes][trailLength]cell
}

// trailLength holds the longest body and the deepest search.
const trailLength = 2 * maxCells

type rules struct {
	fullHealth   int16
	hunger       int16 // the health that a step costs
	staysFed     bool
	keepsGrowing bool
	winsByLength bool
	fallsAway    bool
	swampy       bool // some cell has damage
}

// position is all that a step changes.
type position struct {
	alive  snakeSet
	snakes [maxSnakes]snake
	solid  cellSet // what stops a head in the coming move. A tail that is about to leave does not
	food   cellSet
}

type snake struct {
	head        cell
	front, back uint16 // the head's and the last solid segment's places in the trail
	length      uint16 // with the growth owed
	health      int16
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
func (g *Game) step(now, next *position, m moves) {
	*(*[2]uint64)(next.solid[:]), *(*[2]uint64)(next.food[:]) = [2]uint64(now.solid[:]), [2]uint64(now.food[:])
	if g.blocks > 1 {
		copy(next.solid[:2*g.blocks], now.solid[:])
		copy(next.food[:2*g.blocks], now.food[:])
	}
	next.alive = now.alive
	var trouble uint64 // not 0 if a snake may have died
	for left := now.alive; left != 0; left = left.rest() {
		i := left.first()
		was, s := &now.snakes[i], &next.snakes[i]
		to := g.next[was.head.index()][m.of(i)]
		word, bit := to.word(), to.bit()
		trouble |= (now.solid[word] | next.solid[word]) & bit
		next.solid[word] |= bit

		length, health := was.length, was.health-g.hunger
		if now.food[word]&bit != 0 {
			next.food[word] &^= bit
			length, health = length+1, g.fullHealth
		} else if g.swampy {
			health = int16(min(int(health)-int(g.damage[to.index()]), int(g.fullHealth)))
		}
		if health <= 0 {
			trouble = 1
		} else if g.staysFed {
			health = g.fullHealth
		}

		front, back := was.front+1, was.back
		g.trails[i][front%trailLength] = to
		if solid := front - back + 1; solid >= length {
			if g.keepsGrowing {
				length = solid + 1
			} else {
				next.solid.remove(g.trails[i][back%trailLength])
				back++
			}
		}
		s.head, s.front, s.back, s.length, s.health = to, front, back, length, health
	}
	if trouble != 0 {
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
		for place := s.back; place != s.front+1; place++ {
			next.solid.add(g.trails[left.first()][place%trailLength])
		}
	}
}

func (g *Game) hitsBody(now *position, at cell, fallen snakeSet) bool {
	if !now.solid.has(at) {
		return false
	}
	for ; g.fallsAway && fallen != 0; fallen = fallen.rest() {
		s := &now.snakes[fallen.first()]
		for place := s.back; place != s.front+1; place++ {
			if g.trails[fallen.first()][place%trailLength] == at {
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
