package editor

import (
	"context"

	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/puzzle"
)

// solving is the search for a puzzle's fewest moves. It runs on a goroutine of its own, in a match of its own.
type solving struct {
	of      *level.Level // nil unless there is a search, or its answer
	cancel  context.CancelFunc
	answers chan answer // nil once the answer has come
	answer  answer
}

type answer struct {
	puzzle.Solution
	err error
}

func (s *solving) start(of *level.Level, setup match.Setup) {
	s.stop()
	ctx, cancel := context.WithCancel(context.Background())
	answers := make(chan answer, 1)
	*s = solving{of: of, cancel: cancel, answers: answers}
	go func() {
		solution, err := puzzle.Solve(ctx, setup, puzzle.DefaultLimits)
		answers <- answer{solution, err}
	}()
}

func (s *solving) stop() {
	if s.of != nil {
		s.cancel()
	}
	*s = solving{}
}

// follow drops the search and its answer once the puzzle has changed. It reports a solution once, when it comes.
func (s *solving) follow(now *level.Level) (moves int, found bool) {
	if s.of != nil && !editor.SamePuzzle(s.of, now) {
		s.stop()
	}
	select {
	case s.answer = <-s.answers:
		s.answers = nil
		return len(s.answer.Moves), s.answer.err == nil
	default:
		return 0, false
	}
}

// report says how the search stands, or is "" if there is none.
func (s *solving) report() string {
	const mostShown = 48
	switch moves := s.answer.Moves; {
	case s.of == nil:
		return ""
	case s.answers != nil:
		return lang.T("Searching for the fewest moves…")
	case s.answer.err != nil:
		return lang.T("Not solved: %s", s.answer.err)
	default:
		arrows := make([]rune, min(len(moves), mostShown))
		for i := range arrows {
			arrows[i] = []rune("↑→↓←")[moves[i]]
		}
		if len(moves) > mostShown {
			arrows[mostShown-1] = '…'
		}
		return lang.T("The fewest moves are %d: %s", len(moves), string(arrows))
	}
}
