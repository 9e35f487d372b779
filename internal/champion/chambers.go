package champion

// chambers finds how much of a territory a snake can fill if its tail never moves. Past a cell
// that is the only way between two parts there is no way back, so only one chain of such parts counts.
type chambers struct {
	board *board
	fill  *fill
	owner snakeSet
	order [maxCells]uint16 // in which a depth-first search has entered the cells, from 1
	count uint16
}

// measureChambers adds to the territories of the latest survey.
func (e *evaluator) measureChambers(p *position) {
	c := &e.chambers
	c.board, c.fill, c.count = &e.game.board, &e.fill, 0
	clear(c.order[:e.game.beyond])
	for left := p.alive; left != 0; left = left.rest() {
		c.owner = 1 << left.first()
		_, _, e.lands[left.first()].fillable = c.explore(p.snakes[left.first()].head)
	}
}

// explore returns the earliest cell that those from at onwards touch, how many
// of them are in one chamber with at, and the most that lie beyond that chamber.
func (c *chambers) explore(at cell) (earliest uint16, within, beyond int) {
	c.count++
	entered := c.count
	c.order[at.index()], earliest, within = entered, entered, 1
	for _, to := range &c.board.next[at.index()] {
		if c.fill.opens[to.index()] < reached || c.fill.owners[to.index()] != c.owner {
			continue
		}
		if order := c.order[to.index()]; order != 0 {
			earliest = min(earliest, order)
		} else if touches, more, further := c.explore(to); touches >= entered {
			beyond = max(beyond, more+further)
		} else {
			earliest, within, beyond = min(earliest, touches), within+more, max(beyond, further)
		}
	}
	return earliest, within, beyond
}
