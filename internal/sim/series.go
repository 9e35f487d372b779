// Package sim plays many games of bots with no window, on every core.
package sim

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"snake/internal/battlesnake"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/store"
)

// backlog is how many games a core may finish while an earlier one is still being played.
const backlog = 64

// Series is one setup played with consecutive seeds.
type Series struct {
	Setup    match.Setup
	Games    int
	MaxSteps int
	Record   string // the folder that gets a replay of each game, if any
	// OnNotice, if set, is called with a remote bot's trouble as it happens, one call at a time.
	OnNotice func(seed uint64, notice bot.Notice)
}

type jobResult struct {
	game Game
	err  error
}

type job struct {
	seed uint64
	done chan jobResult
}

// Play hands each game to report, in order of seed, on the caller's goroutine.
// It stops at the first error, or within a step of ctx being cancelled.
func (s Series) Play(ctx context.Context, report func(Game) error) error {
	if s.Record != "" {
		if err := store.CheckWritable(s.replayPath(s.Setup.Seed)); err != nil {
			return err
		}
	}
	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	cores := s.cores()
	jobs := make(chan job, cores*backlog)
	defer close(jobs)
	for range cores {
		running.Go(func() {
			for job := range jobs {
				game, err := s.play(ctx, job.seed)
				job.done <- jobResult{game, err}
			}
		})
	}
	var waiting []job
	for queued := 0; queued < s.Games || len(waiting) > 0; waiting = waiting[1:] {
		for ; queued < s.Games && len(waiting) < cap(jobs); queued++ {
			next := job{s.Setup.Seed + uint64(queued), make(chan jobResult, 1)}
			waiting = append(waiting, next)
			jobs <- next
		}
		result := <-waiting[0].done
		if result.err != nil {
			return result.err
		}
		if err := report(result.game); err != nil {
			return err
		}
	}
	return nil
}

// cores is one if a server plays: more games at once could make it late, and so change the results.
func (s Series) cores() int {
	if slices.ContainsFunc(s.Setup.Seats, func(seat match.Seat) bool { return battlesnake.IsURL(seat.Bot) }) {
		return 1
	}
	return runtime.GOMAXPROCS(0)
}
