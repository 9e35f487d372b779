package champion

// Kind is a class of games that has weights of its own.
type Kind int

// The kinds.
const (
	Duel   Kind = iota // two snakes on a small plain board
	Melee              // any other game in which tails move
	Trail              // tails never move, on a small board
	Cycles             // tails never move, on a larger one
	Kinds
)

// Stages is how many weights a feature has: for an empty board, a half-crowded one, and a crowded one.
const Stages = 3

// Weights are what each feature adds to the log-odds of a win, in units of 1/WeightScale.
type Weights [Features][Stages]int32

// The units of weights and of scores, in log-odds.
const (
	WeightScale = 4096
	ScoreScale  = 256
)

// MixScale is the sum of a StageMix.
const MixScale = 64

// Kind is the class of the game.
func (g *Game) Kind() Kind {
	switch {
	case g.keepsGrowing && g.blocks > 1:
		return Cycles
	case g.keepsGrowing:
		return Trail
	case g.isPlainDuel():
		return Duel
	}
	return Melee
}

// StageMix is each stage's share in the game's weights. A board counts as crowded once snakes cover half of it.
func (g *Game) StageMix() (mix [Stages]int32) {
	covered := 0
	for _, s := range g.root.snakes[:g.count] {
		covered += int(s.length)
	}
	const last = (Stages - 1) * MixScale
	progress := min(last, 2*last*covered/g.size.Cells())
	for stage := range mix {
		mix[stage] = int32(max(0, MixScale-abs(progress-stage*MixScale)))
	}
	return mix
}

// evaluator judges the positions of one game.
type evaluator struct {
	game     *Game
	kind     Kind
	weights  [Features]int32
	lands    [maxSnakes]territory
	features [2][Features]int32
	duel     duelFill
	fill     fill
	chambers chambers
}

func (e *evaluator) prepare(g *Game, weights *[Kinds]Weights) {
	e.game, e.kind, e.lands = g, g.Kind(), [maxSnakes]territory{}
	mix := g.StageMix()
	for feature, stages := range &weights[e.kind] {
		var sum int32
		for stage, weight := range stages {
			sum += weight * mix[stage]
		}
		e.weights[feature] = sum / MixScale
	}
}

// cellsPerWork is how many cells survey visits in the time of a duel's position, which is the unit of work.
const cellsPerWork = 8

// evaluate scores a position in which snake 0 and a rival are alive, and says how much work that was.
func (e *evaluator) evaluate(p *position) (score, work int) {
	work, shares := e.compare(p)
	var sum int32
	for feature, weight := range &e.weights {
		sum += weight * (e.features[0][feature] - e.features[1][feature])
	}
	score = int(sum) / (WeightScale / ScoreScale)
	if shares > 1 {
		score /= shares
	}
	return min(max(score, -likelyWin), likelyWin), work
}

// compare sets e.features to those of snake 0, once for each rival, and to the sum of the rivals'.
// Their difference is to be divided by shares.
func (e *evaluator) compare(p *position) (work, shares int) {
	mine, theirs := &e.features[0], &e.features[1]
	if e.kind == Duel {
		e.surveyDuel(p)
		e.describe(p, 0, 1, mine)
		e.describe(p, 1, 0, theirs)
		return 0, 1
	}
	work = e.survey(p) / cellsPerWork
	if e.kind == Cycles {
		e.measureChambers(p)
		work += work / 2
	}
	others := p.alive.rest()
	e.describe(p, 0, p.longest(others).first(), mine)
	mine[rivals], *theirs = int32(others.count()-1), [Features]int32{}
	for feature := range mine {
		mine[feature] *= int32(others.count())
	}
	var rival [Features]int32
	for left := others; left != 0; left = left.rest() {
		e.describe(p, left.first(), p.longest(p.alive&^(1<<left.first())).first(), &rival)
		for feature, value := range &rival {
			theirs[feature] += value
		}
	}
	if e.kind == Cycles { // a cell counts for less on a larger board
		return work, others.count() * e.game.blocks
	}
	return work, others.count()
}

// Describe is the game's features as the weights multiply them, for tuning.
func (s *Searcher) Describe(g *Game) (features [Features]float64) {
	s.prepare(g, &s.Weights)
	_, shares := s.compare(&g.root)
	for i := range features {
		features[i] = float64(s.features[0][i]-s.features[1][i]) / float64(shares)
	}
	return features
}
