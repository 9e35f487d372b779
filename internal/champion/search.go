package champion

import "snake/components"

// Scores are for snake 0. A win or a loss is nearer to 0 by the turns until it.
const (
	win       = 30000
	likelyWin = 20000 // the most that an evaluation gives
	infinity  = win + 1
	draw      = -300 // taken only from well behind
)

// Depths count parts of a turn.
const (
	turn     = 4
	maxDepth = 30 * turn
	maxTurns = 100 // with those that cost no depth
)

// How the search spends its depth.
const (
	window        = 24       // round the last pass's score, on each side
	closeDepth    = 2 * turn // added at most, while heads are close
	mostReduction = 2 * turn
	// A position loses a turn of depth for each margin between its evaluation and the score to beat.
	margin        = 120
	marginPerTurn = 30
)

// pollEvery is the work between two questions whether to stop.
const pollEvery = 128

// Searcher finds moves. It keeps nothing from one search to the next but its memory, and serves one goroutine at a time.
type Searcher struct {
	Weights [Kinds]Weights

	evaluator
	line    [maxTurns + 1]position // by turn
	table   table
	history history

	enough         func(work int) bool
	work, nextPoll int
	stopped        bool
	choice         Choice
}

// Choice is the result of a search.
type Choice struct {
	Heading components.Direction
	Score   int // log-odds of a win times ScoreScale, and far beyond if the game is decided
	Turns   int // of the deepest full pass; 0 if there was only one move
	Nodes   int // positions visited
}

// NewSearcher makes a Searcher with the tuned weights.
func NewSearcher() *Searcher { return &Searcher{Weights: tuned} }

// Search looks ever deeper, until enough says so of the work done or the game is decided.
// A unit of work takes about as long as a position of a duel.
//
// It is an alpha-beta search in which the rivals answer a move that they have already seen.
func (s *Searcher) Search(g *Game, enough func(work int) bool) Choice {
	s.prepare(g, &s.Weights)
	s.line[0] = g.root
	var mine moveList
	for i := range g.count {
		clear(s.history[i][:g.beyond])
	}
	s.listMoves(&g.root, 0, &mine)
	s.choice = Choice{Heading: mine.moves[0].of(0)}
	if mine.count == 1 {
		return s.choice
	}
	s.table.forget()
	s.enough, s.work, s.nextPoll, s.stopped = enough, 0, 0, false
	for depth := turn; depth <= maxDepth && abs(s.choice.Score) <= likelyWin; depth += turn {
		score := s.pass(depth)
		if s.stopped {
			break
		}
		s.choice.Score, s.choice.Turns = score, depth/turn
	}
	if s.choice.Score < -likelyWin {
		s.gamble(&mine)
	}
	return s.choice
}

// pass searches the root in a window round the last score, and widens it until the score is inside.
func (s *Searcher) pass(depth int) int {
	alpha, beta := s.choice.Score-window, s.choice.Score+window
	for widening := 2 * window; ; widening *= 3 {
		switch score := s.search(0, 0, depth, alpha, beta); {
		case s.stopped || alpha < score && score < beta:
			return score
		case score <= alpha:
			alpha = max(score-widening, -infinity)
		default:
			beta = min(score+widening, infinity)
		}
	}
}

// gamble picks a move when each has an answer that beats it. Rivals do not see the move in
// truth, so it takes the one that does best over all their answers.
func (s *Searcher) gamble(mine *moveList) {
	const sure = 4 * ScoreScale
	var replies moveList
	s.listReplies(&s.line[0], maxTurns, &replies)
	for turns := s.choice.Turns; turns <= min(s.choice.Turns+4, maxDepth/turn); turns++ {
		best, heading := -infinity, s.choice.Heading
		for _, m := range mine.moves[:mine.count] {
			sum := 0
			for _, reply := range replies.moves[:replies.count] {
				score := s.play(0, 0, m|reply, (turns-1)*turn, -infinity, sure)
				if score < -likelyWin {
					sum += -2*sure + min(sure, (score+win)*sure/16)
				} else {
					sum += min(max(score, -sure), sure)
				}
			}
			if sum > best {
				best, heading = sum, m.of(0)
			}
		}
		if s.stopped {
			return
		}
		s.choice.Heading = heading
	}
}

// play scores the position that some moves lead to.
func (s *Searcher) play(now int, key uint64, m moves, depth, alpha, beta int) int {
	p := &s.line[now+1]
	s.game.step(&s.line[now], p, m)
	s.choice.Nodes++
	s.work++
	switch {
	case p.alive == 0:
		return draw
	case p.alive == 1:
		return win - now
	case !p.alive.has(0):
		return now - win
	case now+1 == maxTurns, depth <= 0 && (depth <= -closeDepth || !s.headsAreClose(p)):
		return s.judge(p)
	}
	return s.search(now+1, keyAfter(key, m), depth, alpha, beta)
}

func (s *Searcher) judge(p *position) int {
	score, work := s.evaluate(p)
	s.work += work
	return score
}

// headsAreClose reports whether snake 0 could meet another in the next move, which no evaluation can judge.
func (s *Searcher) headsAreClose(p *position) bool {
	for left := p.alive.rest(); left != 0; left = left.rest() {
		if s.game.distance(p.snakes[0].head, p.snakes[left.first()].head) <= 2 {
			return true
		}
	}
	return false
}

// search scores the position of a turn by the best move of snake 0. The score is exact if it is between alpha and beta.
func (s *Searcher) search(now int, key uint64, depth, alpha, beta int) int {
	if s.work >= s.nextPoll && s.choice.Turns > 0 {
		s.nextPoll, s.stopped = s.work+pollEvery, s.stopped || s.enough(s.work)
	}
	if s.stopped {
		return 0
	}
	p, known := &s.line[now], s.table.find(key)
	if score := int(known.score); now > 0 && int(known.depth) >= depth &&
		(known.bound&atLeast != 0 && score >= beta || known.bound&atMost != 0 && score <= alpha) {
		return score
	}
	known.depth = int8(depth)

	// A position that looks far better or worse than the line to beat gets less depth.
	if now > 0 && beta-alpha == 1 && depth > 0 && abs(alpha) < likelyWin {
		if !known.judged {
			known.guess, known.judged = int16(s.judge(p)), true
		}
		guess := int(known.guess)
		depth -= min(abs(guess-alpha)*turn/(margin+marginPerTurn*depth/turn), mostReduction)
		if depth <= 0 && !s.headsAreClose(p) {
			return guess
		}
		depth = max(depth, 0)
	}

	var mine, replies moveList
	s.listMoves(p, 0, &mine)
	s.listReplies(p, max(depth, 0)/turn, &replies)
	if known.bound != 0 {
		mine.promote(known.best)
	}
	if mine.count*replies.count > 1 { // a forced turn is free
		depth -= turn
	}

	best, floor := -infinity, alpha
	for n, m := range mine.moves[:mine.count] {
		reply := &known.replies[m.of(0)]
		if *reply != 0 {
			replies.promote(*reply - 1)
		}
		score := floor + 1
		if n > 0 && beta-floor > 1 {
			score = s.answer(now, key, m, &replies, depth, floor, floor+1)
		}
		if n == 0 || beta-floor == 1 || floor < score && score < beta {
			score = s.answer(now, key, m, &replies, depth, floor, beta)
		}
		if s.stopped {
			return 0
		}
		*reply = replies.moves[0] + 1
		if score > floor || known.bound == 0 && score > best {
			known.best = m
		}
		if score > floor && now == 0 {
			s.choice.Heading = m.of(0)
		}
		if best, floor = max(best, score), max(floor, score); floor >= beta {
			break
		}
	}
	known.score, known.bound = int16(best), 0
	if best > alpha {
		known.bound |= atLeast
		s.reward(p, 1, known.best, depth)
	}
	if best < beta {
		known.bound |= atMost
	}
	s.table.store(key, known)
	return best
}

// answer scores a move of snake 0 by the rivals' best reply, which it puts first in the list.
func (s *Searcher) answer(now int, key uint64, m moves, replies *moveList, depth, alpha, beta int) int {
	worst, ceiling, strongest := infinity, beta, replies.moves[0]
	for n, reply := range replies.moves[:replies.count] {
		score := ceiling - 1
		scout := n > 0 && ceiling-alpha > 1 && depth > 0
		if scout {
			score = s.play(now, key, m|reply, depth, ceiling-1, ceiling)
		}
		if !scout || alpha < score && score < ceiling {
			score = s.play(now, key, m|reply, depth, alpha, ceiling)
		}
		if score < ceiling {
			ceiling, strongest = score, reply
		}
		if worst = min(worst, score); worst <= alpha {
			break
		}
	}
	if worst < beta {
		p := &s.line[now]
		replies.promote(strongest)
		s.reward(p, p.alive.rest(), strongest, depth)
	}
	return worst
}
