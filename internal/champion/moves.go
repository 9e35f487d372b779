package champion

import "snake/components"

// moveList is a few moves, likeliest first.
type moveList struct {
	count int
	moves [8]moves // four that are listed, and four that are remembered
}

// promote puts a move first, and adds it if it is missing.
func (l *moveList) promote(m moves) {
	carried := m
	for i := range l.count {
		if l.moves[i], carried = carried, l.moves[i]; carried == m {
			return
		}
	}
	l.moves[l.count] = carried
	l.count++
}

// history is, by snake, cell and heading, how often a move has proved best.
type history [maxSnakes][maxCells][4]int32

// listMoves lists a snake's moves onto cells that are not solid. One with none gets a fatal move.
func (s *Searcher) listMoves(p *position, i int, list *moveList) {
	head := p.snakes[i%maxSnakes].head.index()
	merits := &s.history[i%maxSnakes][head]
	count := 0
	list.moves[0] = 0
	for heading, to := range &s.game.next[head] {
		list.moves[count] = moveOf(i, components.Direction(heading))
		count += one(!p.solid.has(to))
	}
	for n := 1; n < count; n++ {
		for k := n; k > 0 && merits[list.moves[k].of(i)] > merits[list.moves[k-1].of(i)]; k-- {
			list.moves[k], list.moves[k-1] = list.moves[k-1], list.moves[k]
		}
	}
	list.count = max(count, 1)
}

// listReplies lists joint moves of the rivals. They cover each rival's every move once, and not every
// combination. One that is too far off to meet snake 0 within some turns makes only its likeliest move.
func (s *Searcher) listReplies(p *position, turns int, replies *moveList) {
	if s.kind == Duel {
		s.listMoves(p, 1, replies)
		return
	}
	*replies = moveList{count: 1}
	others := p.alive.rest()
	for left := others; left != 0; left = left.rest() {
		var own moveList
		s.listMoves(p, left.first(), &own)
		if others.rest() != 0 && s.game.distance(p.snakes[0].head, p.snakes[left.first()].head) > 2*turns+2 {
			own.count = 1
		}
		replies.count = max(replies.count, own.count)
		for n := range 4 {
			replies.moves[n] |= own.moves[n*one(n < own.count)]
		}
	}
}

// reward notes that some snakes' moves were the best at a depth.
func (s *Searcher) reward(p *position, snakes snakeSet, m moves, depth int) {
	for ; snakes != 0; snakes = snakes.rest() {
		i := snakes.first()
		merits := &s.history[i][p.snakes[i].head.index()]
		for heading := range merits {
			merits[heading] -= merits[heading] >> 3
		}
		merits[m.of(i)] += int32(16 + 4*max(depth, 0))
	}
}
