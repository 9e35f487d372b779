package server

import (
	"cmp"
	"slices"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/room"
)

const (
	// leadMargin covers what a client runs ahead beyond its round trip, and the time that bots think.
	leadMargin = 40 * time.Millisecond
	// mostAhead is the most steps that bots commit to beyond the next. They do not see the people's turns in those.
	mostAhead = 3
)

// standIn steers for a person who is away.
var standIn = bot.Normal.ID

// bots gives the moves of every seat that no person steers. They are committed a round trip ahead, so that each
// client knows them before it draws them. The thinking is done on a copy, outside the room's mutex.
type bots struct {
	round     *round
	names     []string // by slot; empty where a person steers
	committed int      // the last step that has their moves
	thinking  bool
	brain     brain // is the thinking goroutine's
}

// followSeats hands seats between people and bots, as people come and go.
func (b *bots) followSeats() {
	g := b.round
	names := make([]string, len(g.world().Players))
	for slot, holder := range g.holders[:len(names)] {
		if holder == nil || holder.Away {
			names[slot] = cmp.Or(g.source.Match.Setup.Seats[slot].Bot, standIn)
		}
		if slot >= len(b.names) || (names[slot] == "") == (b.names[slot] == "") {
			continue
		}
		for step := range g.upcoming {
			b.commit(room.Steer{Step: step, Slot: slot, Replace: true})
		}
		if names[slot] != "" {
			release := components.Command{Player: slot, Direction: components.NoTurn, Action: components.Release}
			b.commit(room.Steer{Step: g.world().Round.Step + 1, Slot: slot, Commands: []components.Command{release}})
		}
	}
	b.names = names
	b.think()
}

func (b *bots) commit(steer room.Steer) {
	if b.round.upcoming.Add(steer) {
		b.round.room.tell(steer.Encode(room.KindSteer))
	}
}

// behind reports whether the next step still lacks their moves.
func (b *bots) behind() bool { return b.thinking && b.committed <= b.round.world().Round.Step }

// ahead is how many steps beyond the next the slowest player's picture may reach before it hears from the server again.
func (b *bots) ahead() int {
	var latency time.Duration
	for _, holder := range b.round.holders {
		if holder != nil && !holder.Away {
			latency = max(latency, holder.latency)
		}
	}
	return min(int((latency+leadMargin+b.round.room.server.gatherTime())*time.Duration(b.round.timing.Pace)/b.round.world().Beat.Interval), mostAhead)
}

// think sets the bots thinking about the steps that they have yet to commit to.
func (b *bots) think() {
	g, w := b.round, b.round.world()
	first, last := max(b.committed, w.Round.Step)+1, w.Round.Step+1+b.ahead()
	if b.thinking || g.finished || first > last || slices.Max(b.names) == "" {
		return
	}
	q := question{setup: g.source.Match.Setup, known: w.Snapshot(), names: b.names, first: first}
	for step := w.Round.Step + 1; step <= last; step++ {
		q.commands = append(q.commands, g.upcoming[step])
	}
	b.thinking = true
	go func() {
		var moves []room.Steer
		defer func() {
			cause := recover()
			g.room.locked(func() {
				if cause != nil {
					panic(cause) // where it closes only this room
				}
				b.takeAnswer(moves, last)
			})
		}()
		g.room.server.chores.do(func() { moves = b.brain.answer(q) })
	}()
}

func (b *bots) takeAnswer(moves []room.Steer, last int) {
	if b.thinking, b.committed = false, last; b.round.finished {
		return
	}
	for _, steer := range moves {
		if b.names[steer.Slot] != "" {
			steer.Step = max(steer.Step, b.round.world().Round.Step+1)
			b.commit(steer)
		}
	}
	b.think()
}
