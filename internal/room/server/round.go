package server

import (
	"slices"
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/room"
	"snake/internal/series"
	"snake/systems"
)

const (
	// stall is how late a step must be for the round to give up the time, and not hurry to make it good.
	stall = 250 * time.Millisecond
	// staleAfter is how late a turn may come. A later one was meant for a snake that has moved on under a bot.
	staleAfter = time.Second
	// hurryAfter lets the last person's crash be seen before the bots play on at speed.
	hurryAfter = time.Second
)

// round is a match on the room's clock.
type round struct {
	room     *Room
	number   int
	opening  []byte
	source   *replay.Source
	endless  bool
	finished bool

	timing    room.Timing
	timer     *time.Timer
	upcoming  room.Upcoming
	seats     []match.Seat // that are taken, in the colours that the next step gives them
	holders   []*member    // by slot; nil where nobody steers
	newcomers []int        // the slots that are given in the next step
	bots      bots
}

func newRound(r *Room, opening room.Opening, source *replay.Source) *round {
	g := &round{
		room: r, number: opening.Round, opening: room.JSON(room.KindOpening, opening), source: source,
		endless: series.Endless(source.Match), timing: room.Timing{At: r.now() + countdown, Pace: 1},
		upcoming: room.Upcoming{}, holders: make([]*member, len(source.Match.Setup.Seats)),
		seats: slices.Clone(source.Match.Setup.Seats[:len(source.Match.World.Players)]),
	}
	for _, m := range r.members {
		if m.line != nil {
			g.bringUpToDate(m.line, room.Hello{})
		}
	}
	g.timer = r.after(g.due()-r.now(), g.step)
	g.bots.round = g
	return g
}

func (g *round) world() *components.World { return g.source.Match.World }

// due is the time of the next step, on the room's clock.
func (g *round) due() time.Duration {
	w := g.world()
	return g.timing.RoomTime(w.Round.Elapsed + w.Beat.Interval)
}

// bringUpToDate sends what a client lacks of the round.
func (g *round) bringUpToDate(l *line, has room.Hello) {
	stream := g.source.Stream()
	if has.Round == g.number && has.Stream > 0 && has.Stream <= len(stream) {
		stream = stream[has.Stream:]
	} else {
		l.queue(g.opening)
	}
	l.queue(room.JSON(room.KindTiming, g.timing))
	l.queueParts(room.Head(room.KindSteps, stream), stream)
	for step, commands := range g.upcoming {
		for _, command := range commands {
			l.queue(room.Steer{Step: step, Slot: command.Player, Commands: []components.Command{command}}.Encode(room.KindSteer))
		}
	}
	if g.finished {
		l.queue(g.finishMessage())
	}
}

// accept takes a member's commands for a seat of its own. Late ones move to the next step.
func (g *round) accept(m *member, steer *room.Steer) bool {
	w := g.world()
	next := w.Round.Step + 1
	last := next + room.MaxStepsOver
	if g.timing.At-g.room.now() > countdown/2 {
		last = next // nobody is further on yet, so a turn for a later step was made in the round before
	}
	if steer.Slot >= len(w.Players) || g.holders[steer.Slot] != m || m.absent ||
		steer.Step > last || steer.Step < next-w.Beat.Steps(staleAfter) {
		return false
	}
	if m.heard, g.room.active = time.Now(), time.Now(); m.Away {
		g.room.noteWhoIsAway()
	}
	steer.Step = max(steer.Step, next)
	return g.upcoming.Add(*steer)
}

func (g *round) step() {
	w, r := g.world(), g.room
	if g.finished || g.due() > r.now() {
		return
	}
	if g.timing.Pace > 1 && g.bots.behind() { // no person is left to be held up
		g.timer.Reset(time.Millisecond)
		return
	}
	late := r.now() - g.due()
	if g.timing.Pace == 1 {
		r.server.countStep(late)
	}
	next, sittings := w.Round.Step+1, g.sittings()
	r.tell(room.Encode(room.KindSteps, g.source.Step(append(sittings, g.upcoming[next]...))))
	delete(g.upcoming, next)
	if w.Round.Over() || len(g.source.Stream()) > room.MaxStream {
		r.finishRound()
		r.changed()
		r.deliver()
		return
	}
	if len(sittings) > 0 {
		g.bots.followSeats()
	}
	pace := 1
	if since, out := systems.PeopleOut(w); out && w.Round.Elapsed-since >= hurryAfter {
		pace = room.MaxPace
	}
	if late > stall || pace != g.timing.Pace {
		g.timing = room.Timing{At: r.now(), Elapsed: w.Round.Elapsed, Pace: pace}
		r.tell(room.JSON(room.KindTiming, g.timing))
	}
	g.timer.Reset(g.due() - r.now())
	r.noteWhoIsAway()
	r.deliver()
	g.bots.think()
}

func (g *round) finish() {
	g.finished, g.upcoming = true, nil
	g.timer.Stop()
	g.room.tell(g.finishMessage())
}

func (g *round) finishMessage() []byte {
	return room.JSON(room.KindFinish, room.Finish{Seed: g.source.Match.Setup.Seed})
}
