package puzzle

import (
	"context"
	"errors"
	"slices"
	"time"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/yield"
	"snake/systems/tiles"
	"snake/systems/twists"
)

// Limits bound a search.
type Limits struct {
	Time time.Duration
	MiB  int // of what the search holds; Go's collector may take as much again
}

// DefaultLimits are those of the command line and the editor.
var DefaultLimits = Limits{Time: time.Minute, MiB: 512}

// Solution is one of the shortest ways to clear a puzzle.
type Solution struct {
	Moves     []components.Direction
	Positions int // how many the search had found by then
}

// Outcome is why a search gave no solution.
type Outcome uint8

// The outcomes.
const (
	Unsolvable Outcome = iota
	OutOfTime
	OutOfMemory
	ByChance
)

// Failure is the error of a search that gave no solution.
type Failure struct {
	Outcome   Outcome
	Limits    Limits
	Positions int // that it had found
	Depth     int // no solution has so many moves or fewer
}

func (f *Failure) Error() string {
	switch f.Outcome {
	case OutOfTime:
		return lang.T("the search met its limit of %v after %d positions: any solution has more than %d moves",
			f.Limits.Time, f.Positions, f.Depth)
	case OutOfMemory:
		return lang.T("the search met its limit of %d MiB after %d positions: any solution has more than %d moves",
			f.Limits.MiB, f.Positions, f.Depth)
	case ByChance:
		return lang.T("chance has a part in this level, so it has no fewest moves")
	}
	return lang.T("there is no solution: all %d positions have been tried", f.Positions)
}

// Solve finds the fewest moves that win a lone person's round. It plays every move in the match itself,
// breadth first, so it knows no rule. An error is a *Failure, the context's, or one in the setup.
func Solve(ctx context.Context, setup match.Setup, limits Limits) (Solution, error) {
	if setup.Level == nil || len(setup.Seats) != 1 {
		return Solution{}, lang.Errorf("only a level with one snake can be solved")
	}
	s := &search{limits: limits, seen: map[uint64]struct{}{}, timeless: timeless(setup)}
	var err error
	if s.match, err = match.New(setup, &s.chance); err != nil {
		return Solution{}, err
	}
	s.walls = make([]bool, setup.Size().Cells())
	for _, at := range setup.Level.Walls {
		s.walls[setup.Size().Index(at)] = true
	}
	timed, stop := context.WithTimeoutCause(ctx, limits.Time, errOutOfTime)
	defer stop()
	return s.run(timed)
}

var errOutOfTime = errors.New("out of time")

// timeless reports whether a position plays on alike however late it is reached. If not, the step is part of it.
func timeless(setup match.Setup) bool {
	return tiles.Timeless(setup.Level) && !slices.ContainsFunc(setup.Twists, func(t twists.Twist) bool { return !t.Timeless })
}

// chanceDetector is a Tape that notes whether it was asked.
type chanceDetector struct{ asked bool }

func (c *chanceDetector) Decide(_ components.Topic, _ int, draw func() int) int {
	c.asked = true
	return draw()
}

type search struct {
	match    *match.Match
	chance   chanceDetector
	limits   Limits
	timeless bool
	walls    []bool // the level's own, by Index

	seen  map[uint64]struct{}
	links []link    // one for each position found
	queue []waiting // the positions whose moves are still to be tried
	bytes int
}

// link is how a position was first reached.
type link struct {
	from int32 // in links
	move components.Direction
}

// linkBytes is about what a position costs for good: its link, and its entry in seen.
const linkBytes = 48

type waiting struct {
	link, depth int32
	world       *components.Snapshot
	tries       [len(components.Directions)]bool
}

func (s *search) run(ctx context.Context) (Solution, error) {
	if s.match.Over() {
		return Solution{}, s.failure(Unsolvable, 0)
	}
	s.keepIfNew(link{}, 0)
	for len(s.queue) > 0 {
		next := s.queue[0]
		s.queue[0], s.queue = waiting{}, s.queue[1:]
		won := s.tryMoves(next)
		yield.IfDue()
		switch s.bytes -= next.world.Bytes(); {
		case s.chance.asked:
			return Solution{}, s.failure(ByChance, next.depth)
		case won:
			return Solution{s.movesTo(len(s.links) - 1), len(s.links)}, nil
		case s.bytes>>20 >= s.limits.MiB:
			return Solution{}, s.failure(OutOfMemory, next.depth)
		case errors.Is(context.Cause(ctx), errOutOfTime):
			return Solution{}, s.failure(OutOfTime, next.depth)
		case ctx.Err() != nil:
			return Solution{}, ctx.Err()
		}
	}
	return Solution{}, s.failure(Unsolvable, 0)
}

// tryMoves queues the new positions that one leads to. It stops at a win, which is then the last link.
func (s *search) tryMoves(from waiting) (won bool) {
	for _, heading := range components.Directions {
		if !from.tries[heading] {
			continue
		}
		s.match.World.Restore(from.world)
		if move(s.match, heading) != "" {
			continue
		}
		if s.match.Over() {
			s.links = append(s.links, link{from.link, heading})
			return true
		}
		s.keepIfNew(link{from.link, heading}, from.depth+1)
	}
	return false
}

func (s *search) keepIfNew(by link, depth int32) {
	w := s.match.World
	key := w.Situation()
	if !s.timeless {
		key += uint64(w.Round.Step)
	}
	if _, known := s.seen[key]; known {
		return
	}
	next := waiting{link: int32(len(s.links)), depth: depth, world: w.Snapshot(), tries: s.worthTrying(w.Players[0].Snake)}
	s.seen[key], s.links, s.queue = struct{}{}, append(s.links, by), append(s.queue, next)
	s.bytes += linkBytes + next.world.Bytes()
}

// worthTrying leaves out the moves backwards and into a wall, since a restore is most of a move's cost.
func (s *search) worthTrying(snake *components.Snake) (tries [len(components.Directions)]bool) {
	w := s.match.World
	for _, heading := range components.Directions {
		to := w.Board.Next(snake.Head.Position(), heading)
		walled := s.timeless && w.Board.Contains(to) && s.walls[w.Board.Index(to)] && w.Stops(snake, to)
		tries[heading] = heading != snake.Body.Entered.Opposite() && !walled
	}
	return tries
}

func (s *search) movesTo(last int) (moves []components.Direction) {
	for ; last > 0; last = int(s.links[last].from) {
		moves = append(moves, s.links[last].move)
	}
	slices.Reverse(moves)
	return moves
}

func (s *search) failure(outcome Outcome, depth int32) error {
	return &Failure{Outcome: outcome, Limits: s.limits, Positions: len(s.links), Depth: int(depth)}
}
