package solver

// A move into a room fixes the tour's path there until the tail has passed. That is
// called a tie, and every tie makes later food harder to reach. So a route pays far more
// for its ties than for its length, which keeps the body compact.
const (
	stepCost = 5
	// tieCost is for entering a room that the body is not in.
	tieCost = 40
	// renewCost is for retracing into a room that the tail is about to leave.
	// It shrinks with the time for which the room was tied anyway.
	renewCost = 30
)

// maxSearchCells is the most cells that one search visits, whatever the board's size.
const maxSearchCells = 1 << 14

// planner finds cheap routes along the lanes by Dijkstra's search. It knows
// when the tail frees each room, but not how a route gets in its own way
// outside the rim, so a route is advice and each move of it is checked.
type planner struct {
	snake  *snake
	food   *food
	labels []label
	queue  queue
}

// A label is the cheapest known way to a cell. Its cost is zero while there is
// none.
type label struct {
	cost, steps int32
	from        cell
	// onRim is the latest cell of the way that lies on the rim, or nowhere.
	onRim cell
}

func newPlanner(s *snake, f *food) *planner {
	return &planner{
		snake:  s,
		food:   f,
		labels: make([]label, len(s.places)),
		queue:  queue{entries: make([]entry, 0, 2*min(len(s.places), maxSearchCells)+1)},
	}
}

// plan appends a route to some food, last cell first. If it finds none, the
// route ends as near to food as it can. It also counts the cells visited.
func (p *planner) plan(route []cell) (_ []cell, visited int) {
	s := p.snake
	p.reset()
	target := p.food.nearest(s.grid, s.head)
	end, gap := s.head, len(s.places)
	for p.queue.waiting > 0 && visited < maxSearchCells {
		c, cost := p.queue.pop()
		if cost != p.labels[c].cost {
			continue
		}
		if p.food.at(c) {
			end = c
			break
		}
		if d := s.distance(c, target); d < gap && c != s.head {
			end, gap = c, d
		}
		p.expand(c)
		visited++
	}
	for c := end; c != s.head; c = p.labels[c].from {
		route = append(route, c)
	}
	return route, visited
}

// meanFoodDistance is the mean number of steps to a free cell, and so to the next food,
// times scale. A cell to which no way is found counts as a walk across the
// board and through a third of its free cells.
func (p *planner) meanFoodDistance(scale int) int {
	s := p.snake
	p.reset()
	for p.queue.waiting > 0 {
		if c, cost := p.queue.pop(); cost == p.labels[c].cost {
			p.expand(c)
		}
	}
	var steps, reached, missed int
	for c, l := range p.labels {
		switch {
		case s.covers(cell(c)):
		case l.cost == 0:
			missed++
		default:
			reached++
			steps += int(l.steps)
		}
	}
	free := reached + missed
	steps += missed * (s.width + s.height + free/3)
	return scale * steps / max(free, 1)
}

func (p *planner) reset() {
	for _, e := range p.queue.entries {
		p.labels[e.cell].cost = 0
	}
	p.queue.reset()
	p.relax(p.snake.head, label{cost: 1, from: nowhere, onRim: nowhere})
}

func (p *planner) expand(c cell) {
	s, here := p.snake, p.labels[c]
	f, step := &s.lanes[c], s.now+int(here.steps)+1
	for _, e := range f.exits {
		if e.to == nowhere || !s.clear(e.to, step) {
			continue
		}
		last := s.visits[e.room]
		if e.room == s.rim() && here.onRim != nowhere {
			last = visit{here.onRim, s.now + int(p.labels[here.onRim].steps)}
		}
		if tie, allowed := s.tie(f, last, step, p.food.at(e.to)); allowed {
			p.relax(e.to, label{here.cost + int32(stepCost+tie), here.steps + 1, c, here.onRim})
		}
	}
}

// tie is the cost of leaving a fork, in the given step, for a room with that
// last visit.
func (s *snake) tie(f *fork, last visit, step int, grows bool) (cost int, allowed bool) {
	switch tiedFor := s.heldFor(last, step, grows); {
	case f.onBorder(): // the only way on ties nothing
		return 0, true
	case tiedFor <= 0:
		return tieCost, true
	case f.retraces(last):
		return renewCost * (s.length - tiedFor) / s.length, true
	default:
		return 0, false
	}
}

func (p *planner) relax(c cell, l label) {
	if known := p.labels[c].cost; known != 0 && known <= l.cost {
		return
	}
	if p.snake.places[c].crossing == p.snake.rim() {
		l.onRim = c
	}
	p.labels[c] = l
	p.queue.push(c, l.cost)
}
