package match

import (
	"slices"

	"snake/components"
	"snake/systems"
)

// mostRetries bounds the work of one Guess, where each snake that stands still may stop another.
const mostRetries = 2

// Forecast runs a match ahead on guessed commands, and takes the guesses back. A guess shows nothing
// that would be missed if it were wrong: nobody scores or wins, a snake that would die stands
// still, and chance places nothing but returning snakes.
type Forecast struct {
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
	doomed   []*components.Player // who would die in this step, or in an earlier guess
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

// playFrom plays the guesses from one of them on, and reports whether a snake that moved has crashed.
func (f *Forecast) playFrom(first int) (crashed bool) {
	w := f.match.World
	f.ended = false
	for i := first; i < len(f.guesses) && !f.ended; i++ {
		g := &f.guesses[i]
		for _, player := range g.doomed {
			components.AttachTag(w, player.Entity, systems.ReprievedTag)
		}
		held := systems.Reprieved.Count(w)
		if f.play(g.commands); systems.Reprieved.Count(w) > held {
			g.doomed, crashed = slices.Collect(systems.Reprieved.In(w)), true
		}
	}
	return crashed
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
