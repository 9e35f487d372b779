package match

import (
	"slices"

	"snake/components"
	"snake/systems"
)

// mostRetries bounds the work of one Guess, where each snake that stands still may stop another.
const mostRetries = 2

const (
	// inSight is how many moves from an onlooker's head a crash is worth a retry,
	inSight = 64
	// on a board with more cells than a window shows at once.
	shownWhole = 128 * 128
)

// Forecast runs a match ahead on guessed commands, and takes the guesses back. A guess shows nothing
// that would be missed if it were wrong: nobody scores or wins, a snake that would die stands
// still, and chance places nothing but returning snakes.
type Forecast struct {
	// Onlookers, if set, are the slots of those who see the guesses. A snake that crashes far from
	// them all stands still only after that move, which on a large board saves most retries.
	Onlookers []int

	match    *Match
	schedule *systems.Schedule

	known     *components.Snapshot // the last state that was no guess
	knownStep int
	guesses   []guess
	ended     bool // the last guess would have ended the round
	standings []standing
}

type guess struct {
	commands []components.Command
	doomed   []*components.Player // who would die in this step
}

type standing struct{ points, lives int }

// NewForecast makes a forecast of a match. While it is Ahead, only it may step the match.
func NewForecast(m *Match) *Forecast {
	m.World.UsePublicDice(systems.ReturnTopic)
	return &Forecast{match: m, schedule: m.schedule.With(systems.Reprieve...)}
}

// Ahead is how many steps are guesses.
func (f *Forecast) Ahead() int { return len(f.guesses) }

// Ended reports whether the round is over or would be, so that there is nothing more to guess.
func (f *Forecast) Ended() bool { return f.ended || f.match.Over() }

// StartFrom drops all guesses, and gives the match the state of another with the same setup.
func (f *Forecast) StartFrom(known *components.Snapshot) {
	w := f.match.World
	w.Restore(known)
	f.known, f.knownStep, f.guesses, f.ended = known, w.Round.Step, f.guesses[:0], false
}

// Rewind takes back all guesses.
func (f *Forecast) Rewind() {
	if f.Ahead() > 0 {
		f.StartFrom(f.known)
	}
}

// Guess plays one more step for each list of commands, until the forecast has Ended. It keeps the lists.
// Several steps cost less in one call than in several.
func (f *Forecast) Guess(steps ...[]components.Command) {
	w := f.match.World
	if f.Ended() || len(steps) == 0 {
		return
	}
	if f.Ahead() == 0 && (f.known == nil || f.knownStep != w.Round.Step) {
		f.known, f.knownStep = w.Snapshot(), w.Round.Step
	}
	from := f.Ahead()
	for _, commands := range steps {
		f.guesses = append(f.guesses, guess{commands: commands})
	}
	// A crash is found only after the move, so the steps are played again without that move.
	for retry := 0; f.playFrom(from) && retry < mostRetries; retry++ {
		w.Restore(f.known)
		from = 0
	}
	f.guesses = f.guesses[:w.Round.Step-f.knownStep]
}

// playFrom plays the guesses from one of them on, and reports whether a snake has been seen to crash.
func (f *Forecast) playFrom(first int) (crashed bool) {
	w := f.match.World
	f.ended = false
	for i := first; i < len(f.guesses) && !f.ended; i++ {
		g := &f.guesses[i]
		for _, player := range g.doomed {
			components.AttachTag(w, player.Entity, systems.ReprievedTag)
		}
		held := slices.Collect(systems.Reprieved.In(w))
		f.play(g.commands)
		for player := range systems.Reprieved.In(w) {
			if !slices.Contains(held, player) && f.isSeen(player.Snake) {
				g.doomed, crashed = append(g.doomed, player), true
			}
		}
	}
	return crashed
}

func (f *Forecast) isSeen(snake *components.Snake) bool {
	w := f.match.World
	if len(f.Onlookers) == 0 || w.Board.Cells() <= shownWhole || snake == nil || !w.Board.Contains(snake.Head.Position()) {
		return true
	}
	return slices.ContainsFunc(f.Onlookers, func(slot int) bool {
		own := w.Players[slot].Snake
		return own == nil || w.Board.Distance(own.Head.Position(), snake.Head.Position()) <= inSight
	})
}

func (f *Forecast) play(commands []components.Command) {
	w := f.match.World
	f.standings = f.standings[:0]
	for _, player := range w.Players {
		f.standings = append(f.standings, standing{player.Score.Points, player.Life.Left})
	}
	tape := w.Tape
	w.Tape = returnsOnly{}
	f.schedule.Step(w, commands)
	w.Tape = tape

	for slot, before := range f.standings {
		player := w.Players[slot]
		player.Score.Points, player.Score.Winner, player.Life.Left = before.points, false, before.lives
	}
	for i := range w.Events {
		w.Events[i].Value = 0
	}
	f.ended, w.Round.Outcome, w.Round.Reason = w.Round.Over(), components.Unfinished, ""
}

// returnsOnly leaves every decision open that takes the seed.
type returnsOnly struct{}

func (returnsOnly) Decide(topic components.Topic, _ int, draw func() int) int {
	if topic == systems.ReturnTopic {
		return draw()
	}
	return components.NoChoice
}
