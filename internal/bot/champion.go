package bot

import (
	"time"

	"snake/components"
	"snake/internal/champion"
)

// Champion searches the game ahead. Where the search's model does not fit, it plays as Hard does.
var Champion = register(Bot{
	ID:          "champion",
	Name:        "Champion",
	About:       "Searches many moves ahead to be the last snake standing. In other games it plays as Hard.",
	rank:        4,
	newStrategy: func(v *view) strategy { return &lookahead{view: v, fallback: hard{v}} },
})

// A move gets one unit of work for each beatPerWork of its player's share of the beat. A unit
// takes less than half of that time, so a table of champions keeps up on one core.
const (
	beatPerWork = time.Microsecond
	mostWork    = 60_000
)

// lookahead adapts the world to package champion.
type lookahead struct {
	*view
	fallback hard
	game     *champion.Game
	searcher *champion.Searcher

	asked  question
	answer chan components.Direction // holds it once the search is over; nil if there is no search
}

type question struct {
	world *components.World
	step  int
}

// think starts the search for the coming step on another goroutine, and reports whether move would return at once.
// With no pacer the search takes no rests.
func (l *lookahead) think(w *components.World, snake *components.Snake, pace *pacer) bool {
	if l.answer != nil && len(l.answer) == 0 {
		return false
	}
	if now := (question{w, w.Round.Step}); l.asked != now {
		l.asked, l.answer = now, nil
		if l.read(w, snake) {
			budget := min(mostWork, int(w.Beat.Interval/beatPerWork)/len(w.Snakes))
			answer := make(chan components.Direction, 1)
			l.answer = answer
			go func() { answer <- l.searchFor(budget, pace) }()
		}
	}
	return l.answer == nil || len(l.answer) > 0
}

func (l *lookahead) move(w *components.World, snake *components.Snake) components.Direction {
	if l.answer != nil && l.asked != (question{w, w.Round.Step}) {
		<-l.answer // a search of an earlier step still has the memory
		l.answer = nil
	}
	l.think(w, snake, nil)
	answer := l.answer
	if l.asked, l.answer = (question{}), nil; answer == nil {
		return l.fallback.move(w, snake)
	}
	return <-answer
}

func (l *lookahead) moveBy(w *components.World, snake *components.Snake, deadline time.Time) components.Direction {
	if !l.read(w, snake) {
		return l.fallback.move(w, snake)
	}
	return l.search(func(int) bool { return !time.Now().Before(deadline) })
}

// hurry is Hard's, since the search steers no snake that has Haste.
func (l *lookahead) hurry(chosen components.Direction) (components.Direction, bool) {
	return l.fallback.hurry(chosen)
}

// read reports whether the search is to steer. A snake that has long gone without a meal is left to Hard, which breaks a stalemate.
func (l *lookahead) read(w *components.World, snake *components.Snake) bool {
	if !champion.IsLastStanding(w) {
		return false
	}
	if l.game == nil {
		l.game = new(champion.Game)
	}
	if !l.game.Read(w, snake) {
		return false
	}
	return w.Starves(snake.Player) || w.NatureOf(snake.Player).Has(components.KeepsGrowing) ||
		w.Round.Step-l.lastProgress(l.update(w, snake)) <= hardStallLimit*w.Board.Cells()
}

func (l *lookahead) searchFor(budget int, pace *pacer) (heading components.Direction) {
	if pace == nil {
		return l.search(func(work int) bool { return work >= budget })
	}
	pace.run(func(progress func(work int)) {
		heading = l.search(func(work int) bool {
			progress(work)
			return work >= budget
		})
	})
	return heading
}

func (l *lookahead) search(enough func(work int) bool) components.Direction {
	if l.searcher == nil {
		l.searcher = champion.NewSearcher()
	}
	return l.searcher.Search(l.game, enough).Heading
}

// think sets the group's champions thinking about the coming step, and reports whether all have finished.
func (c *Group) think(w *components.World, pace *pacer) bool {
	finished := true
	for slot, strategy := range c.strategies {
		if seat, thinks := strategy.(*lookahead); thinks && slot >= c.early.seats && w.Players[slot].Snake != nil && !w.Round.Over() {
			finished = seat.think(w, w.Players[slot].Snake, pace) && finished
		}
	}
	return finished
}
