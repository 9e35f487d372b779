package bot_test

import (
	"math/rand/v2"
	"slices"

	"snake/components"
)

// person steers roughly as people do: for the nearest food in sight, by what it saw a moment ago, shy of
// other heads, and now and then a step too late. It never boosts.
type person struct {
	name        string
	lag         int // steps that it takes to notice a rival's turn
	latePercent int // of its turns
	looksAhead  int // cells of room that it makes sure of
}

var (
	beginner = person{name: "beginner", lag: 3, latePercent: 12, looksAhead: 2}
	middling = person{name: "middling", lag: 2, latePercent: 5, looksAhead: 10}
	skilled  = person{name: "skilled", lag: 1, latePercent: 1, looksAhead: 60}
)

const (
	sight   = 12 // cells: half the height of a pane
	shyness = 3  // cells that it keeps from a head
)

func (p person) move(w *components.World, me *components.Snake, dice *rand.Rand) components.Direction {
	ahead := me.Heading()
	if dice.IntN(100) < p.latePercent {
		return ahead
	}
	blocked, heads := p.picture(w, me)
	open := func(at components.Position) bool { return w.Board.Contains(at) && !blocked[at] }
	food, hungry := nearestFood(w, me)
	cost := func(heading components.Direction) (cost int) {
		to := w.Board.Next(me.Head.Position(), heading)
		if !open(to) {
			return 1 << 20
		}
		if hungry {
			cost = w.Board.Distance(to, food)
		}
		if to != food && !open(w.Board.Next(to, heading)) {
			cost += 3 // it turns early if it can
		}
		for _, head := range heads {
			cost += 3 * max(0, shyness-w.Board.Distance(to, head))
		}
		return cost + 100*(p.looksAhead-roomAt(w, to, open, p.looksAhead))
	}
	return slices.MinFunc([]components.Direction{ahead, ahead.Clockwise(), ahead.Anticlockwise()},
		func(a, b components.Direction) int { return cost(a) - cost(b) })
}

// picture is where it takes bodies to be, and rivals' heads after this step: straight on from where it last noticed them.
func (p person) picture(w *components.World, me *components.Snake) (blocked map[components.Position]bool, heads []components.Position) {
	blocked = map[components.Position]bool{}
	for _, snake := range w.Snakes {
		if w.Board.Distance(snake.Head.Position(), me.Head.Position()) > sight+snake.Length() {
			continue
		}
		parts := slices.Collect(snake.Parts())
		if snake != me {
			unseen := min(p.lag, len(parts)-1)
			parts = parts[unseen:]
			at := parts[0].Position()
			for range unseen + 1 {
				at = w.Board.Next(at, *parts[0].Direction)
				blocked[at] = true
			}
			heads = append(heads, at)
		}
		for _, part := range parts {
			blocked[part.Position()] = true
		}
	}
	return blocked, heads
}

func nearestFood(w *components.World, me *components.Snake) (at components.Position, found bool) {
	nearest := 1 << 20
	for _, food := range w.Food {
		if moves := w.Board.Distance(me.Head.Position(), food.Position()); moves < nearest {
			at, found, nearest = food.Position(), true, moves
		}
	}
	return at, found
}

// roomAt counts the open cells that hang together with one, up to enough.
func roomAt(w *components.World, from components.Position, open func(components.Position) bool, enough int) int {
	room := []components.Position{from}
	for i := 0; i < len(room) && len(room) < enough; i++ {
		for _, heading := range components.Directions {
			if to := w.Board.Next(room[i], heading); open(to) && !slices.Contains(room, to) {
				room = append(room, to)
			}
		}
	}
	return min(len(room), enough)
}
