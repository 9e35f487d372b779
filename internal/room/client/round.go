package client

import (
	"slices"
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/room"
	"snake/internal/series"
)

const (
	// mostGuessed is how much longer than a round trip the picture runs on with no word from the server.
	mostGuessed = 500 * time.Millisecond
	mostGuesses = 32
	// farBehind is how old the server's steps must be to be played unseen.
	farBehind = time.Second
	// frameBudget is how long one Update may spend on them.
	frameBudget = 10 * time.Millisecond
	// stopBudget is how long Stop may spend on them.
	stopBudget = time.Second
)

// Round is a room's round at this computer. It has one world, which is some steps ahead of the
// server's by guesses. When the server says more, the guesses are taken back and made again.
type Round struct {
	Number int
	// Series is as it stood before the round, or nil.
	Series *series.Series
	// Slots are those that this computer steers, in the order of its people.
	Slots []int
	// Televised are the slots of the people at controllers, if this computer is their television.
	Televised []int
	// Controller is set if this computer shows no board. It then guesses nothing, so what it sends acts in the server's next step.
	Controller bool
	// Corrections counts the times that the guesses have been made again.
	Corrections int

	connection *connection
	follower   *replay.Follower
	forecast   *match.Forecast
	commands   commands
	timeline   timeline
	roster     room.Roster
	me         int
	finished   bool // no more steps will come
	failed     bool
}

// Watcher is told what an Update does with the world.
type Watcher interface {
	// BeforeStep is the last chance to Steer for the coming step.
	BeforeStep()
	// Guessed follows a step that is shown ahead of the server, and Confirmed each step of the
	// server's. The world then has that step's events.
	Guessed()
	Confirmed()
	// Correct must call change, after which the same step may look different.
	Correct(change func())
	// Skipped follows steps that were too old to show.
	Skipped()
}

// Unwatched is a Watcher that does nothing. Another may embed it.
type Unwatched struct{}

// BeforeStep implements Watcher.
func (Unwatched) BeforeStep() {}

// Guessed implements Watcher.
func (Unwatched) Guessed() {}

// Confirmed implements Watcher.
func (Unwatched) Confirmed() {}

// Correct implements Watcher.
func (Unwatched) Correct(change func()) { change() }

// Skipped implements Watcher.
func (Unwatched) Skipped() {}

func newRound(c *connection, opening room.Opening, timing room.Timing, stream []byte) (*Round, error) {
	follower, err := replay.Follow(opening.Setup, stream)
	if err != nil {
		return nil, err
	}
	follower.Recorder.Played = time.Now()
	return &Round{
		Number: opening.Round, Series: opening.Series, connection: c, follower: follower,
		forecast: match.NewForecast(follower.Recorder.Match), timeline: timeline{timing: timing},
		commands: commands{upcoming: room.Upcoming{}},
	}, nil
}

// Recorder is the round as it is shown. Its replay is right once the round is Done.
func (r *Round) Recorder() *replay.Recorder { return r.follower.Recorder }

// World is the one to draw.
func (r *Round) World() *components.World { return r.Recorder().Match.World }

// Time is the round's own time as it is shown. It is below 0 while the round counts down.
func (r *Round) Time() time.Duration { return r.timeline.now }

// Done reports whether the last step is shown, and nothing is guessed.
func (r *Round) Done() bool {
	return r.failed || r.finished && !r.follower.Waiting() && r.forecast.Ahead() == 0
}

// CatchingUp reports whether the round is still being played up to the present.
func (r *Round) CatchingUp() bool {
	untimed := r.finished && !r.timeline.set // it ended before the room's time was known
	return !r.failed && r.follower.Waiting() && (untimed || r.timeline.now-r.World().Round.Elapsed > farBehind)
}

// Turns counts this computer's commands that the server has taken, and those that it put off to a later step.
func (r *Round) Turns() (all, late int) { return r.commands.accepted, r.commands.late }

// Steer gives a seat of this computer commands for the coming step, in place of its earlier ones if replace is set.
func (r *Round) Steer(slot int, replace bool, commands ...components.Command) {
	if r.finished {
		return
	}
	steer := room.Steer{Step: r.World().Round.Step + 1, Slot: slot, Replace: replace, Commands: slices.Clone(commands)}
	r.commands.sent(steer)
	r.connection.send(steer.Encode(room.KindSteer))
}

// Coming is the commands that are known for the step after the one that is shown.
func (r *Round) Coming() []components.Command {
	return r.commandsFor(r.World().Round.Step + 1)
}

// commandsFor leaves out those of a newcomer whose step has come from the server, but has yet to be played.
func (r *Round) commandsFor(step int) []components.Command {
	commands := r.commands.guess(step, r.confirmed())
	vacant := func(command components.Command) bool { return command.Player >= len(r.World().Players) }
	if slices.ContainsFunc(commands, vacant) {
		return slices.DeleteFunc(slices.Clone(commands), vacant)
	}
	return commands
}

// Attend says that the people here are playing. Unless it is called again and again, a bot steers for them.
func (r *Round) Attend() {
	if !r.CatchingUp() {
		r.connection.attend()
	}
}

// seat takes the slots from a roster, and the names of newcomers. A seat is nobody's until the step that fills it has been played.
func (r *Round) seat(roster room.Roster, me int) {
	setup := &r.Recorder().Match.Setup
	r.roster, r.me, r.Slots, r.Televised, setup.Seats = roster, me, nil, nil, slices.Clone(setup.Seats)
	r.Controller = roster.Member(me).Controller
	for _, member := range roster.Members {
		for _, person := range member.People {
			if person.Slot < 0 || person.Slot >= len(setup.Seats) {
				continue
			}
			if setup.Seats[person.Slot].Name = person.Name; person.Slot >= len(r.World().Players) {
				continue
			}
			if member.ID == me && len(r.Slots) < match.MaxHumans {
				r.Slots = append(r.Slots, person.Slot)
			} else if member.Controller && roster.IsTelevision(me) {
				r.Televised = append(r.Televised, person.Slot)
			}
		}
	}
}

// receive reports whether the message made sense.
func (r *Round) receive(message room.Message) bool {
	switch message.Kind {
	case room.KindSteps:
		r.follower.Add(message.Body)
		return true
	case room.KindTiming:
		timing, ok := room.ParseJSON[room.Timing](message)
		if ok = ok && timing.Valid(); ok {
			r.timeline.timing = timing
		}
		return ok
	case room.KindFinish:
		finish, ok := room.ParseJSON[room.Finish](message)
		r.finished, r.Recorder().Match.Setup.Seed = true, finish.Seed
		return ok
	case room.KindSteer, room.KindAccepted:
		steer, ok := room.ParseSteer(message)
		return ok && r.commands.receive(message.Kind, steer, r.Recorder().Match, r.confirmed())
	}
	return false
}

// confirmed is the last step of the server's that has been played.
func (r *Round) confirmed() int { return r.World().Round.Step - r.forecast.Ahead() }

// Update brings the world to the present.
func (r *Round) Update(watcher Watcher) {
	defer r.failOnPanic()
	w := r.World()
	plays := func(slot int) bool { return !w.Players[slot].Life.Out() }
	steers := !r.Controller && slices.ContainsFunc(r.Slots, plays) || slices.ContainsFunc(r.Televised, plays)
	clock := r.connection.readClock()
	if r.timeline.advance(time.Since(r.connection.began), clock, steers); r.failed {
		return
	}
	if r.forecast.Ahead() > 0 && (r.follower.Waiting() || r.commands.changed || r.finished) {
		watcher.Correct(func() { r.correct(watcher) })
	}
	r.commands.changed = false
	if r.CatchingUp() {
		for began := time.Now(); r.CatchingUp() && time.Since(began) < frameBudget; {
			r.confirm(Unwatched{})
		}
		if watcher.Skipped(); r.CatchingUp() {
			return
		}
	}
	mayGuess := min(w.Beat.Steps((clock.latency+mostGuessed)*time.Duration(r.timeline.timing.Pace)), mostGuesses)
	for !r.failed && w.Round.Elapsed+w.Beat.Interval <= r.timeline.now {
		switch {
		case r.follower.Waiting():
			watcher.BeforeStep()
			r.confirm(watcher)
		case r.finished || r.forecast.Ended() || r.forecast.Ahead() >= mayGuess:
			return
		default:
			watcher.BeforeStep()
			r.guessUntil(w.Round.Step + 1)
			watcher.Guessed()
		}
	}
}

// correct takes the guesses back, plays what the server has said, and guesses on to the step that was shown.
func (r *Round) correct(watcher Watcher) {
	w := r.World()
	shown := w.Round.Step
	r.forecast.Rewind()
	for !r.failed && w.Round.Step < shown && r.follower.Waiting() {
		r.confirm(watcher)
	}
	if !r.failed && !r.finished {
		r.guessUntil(shown)
	}
	r.Corrections++
}

func (r *Round) confirm(watcher Watcher) {
	seated := len(r.World().Players)
	if r.failed = r.follower.Step() != nil; r.failed {
		return
	}
	if delete(r.commands.upcoming, r.confirmed()); len(r.World().Players) > seated {
		r.seat(r.roster, r.me)
	}
	watcher.Confirmed()
}

func (r *Round) guessUntil(last int) {
	var steps [][]components.Command
	for step := r.World().Round.Step + 1; step <= last; step++ {
		steps = append(steps, r.commandsFor(step))
	}
	r.forecast.Onlookers = slices.Concat(r.Slots, r.Televised)
	r.forecast.Guess(steps...)
}

// Stop leaves the round with all that the server has said of it, or with as much as can be played in the stopBudget.
func (r *Round) Stop() {
	defer r.failOnPanic()
	r.finished = true
	r.forecast.Rewind()
	for began := time.Now(); !r.failed && r.follower.Waiting() && time.Since(began) < stopBudget; {
		r.confirm(Unwatched{})
	}
}

// Failed reports whether the server's game is not this one's. The world is then of no use.
func (r *Round) Failed() bool { return r.failed }

// failOnPanic is for a forged stream, which can put the rules in a position that they would never make.
func (r *Round) failOnPanic() {
	if recover() != nil {
		r.failed = true
	}
}
