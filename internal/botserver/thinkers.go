package botserver

import (
	"runtime"
	"sync/atomic"
	"time"

	"snake/components"
	"snake/internal/battlesnake"
	"snake/internal/battlesnake/position"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/modes"
)

// maxThinkers bounds the memory of the searches on a machine with many cores.
const maxThinkers = 8

// thinkers works on one question for each core. Further ones wait their turn, and all share the time.
type thinkers struct {
	think time.Duration
	idle  chan *bot.Adviser
	asked atomic.Int64 // questions being worked on or waiting
}

func newThinkers(player bot.Bot, think time.Duration) *thinkers {
	t := &thinkers{think: think, idle: make(chan *bot.Adviser, min(runtime.GOMAXPROCS(0), maxThinkers))}
	for range cap(t.idle) {
		t.idle <- player.NewAdviser()
	}
	return t
}

func (t *thinkers) answer(question battlesnake.Question, arrived time.Time) (components.Direction, error) {
	t.asked.Add(1)
	defer t.asked.Add(-1)
	adviser := <-t.idle
	defer func() { t.idle <- adviser }()

	opened, err := position.Open(match.Default(modes.Battlesnake), question.Turn)
	if err != nil {
		return 0, err
	}
	turns := (int(t.asked.Load()) + cap(t.idle) - 1) / cap(t.idle)
	deadline := deadlineOf(arrived, time.Now(), question.Timeout, t.think, turns)
	return adviser.Move(opened.World, opened.World.Players[question.You].Snake, deadline), nil
}

// deadlineOf leaves half of a request's timeout for the network. When so many
// questions must take turns on a core, each gets its share, so that the last still has some.
func deadlineOf(arrived, now time.Time, timeout, think time.Duration, turns int) time.Time {
	latest := arrived.Add(timeout / 2)
	return now.Add(min(think, latest.Sub(now)/time.Duration(turns)))
}
