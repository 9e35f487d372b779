package server

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/room"
	"snake/internal/series"
)

// startOrRefuse starts the next round, or tells the owner why there is none.
func (r *Room) startOrRefuse() {
	for _, m := range r.members {
		m.Ready = r.isSeatlessHost(m) // nobody need go to the television for the rounds that follow
	}
	r.firstReady = time.Time{}
	if err := r.start(); err != nil {
		r.series = nil
		r.refuse(err)
	}
	r.changed()
}

func (r *Room) start() error {
	plan, number := r.roster().Seated(r.plan), 1
	if r.round != nil {
		number = r.round.number + 1
	}
	if plan.Setup.Humans() == 0 {
		return room.NobodyPlays
	}
	opening, setup := room.Opening{Round: number, Setup: plan.Setup}, plan.Setup
	if plan.IsSeries() {
		var next series.Series
		var err error
		if r.series == nil {
			next, err = plan.Series(rand.Uint64()) // it orders the modes, and decides nothing else
		} else {
			next, err = r.reseated(plan.Setup.Seats)
		}
		if errors.Is(err, series.ErrNoRivals) {
			return room.NoRivals
		} else if err != nil {
			return err
		}
		r.series, opening, setup = &next, room.Opening{Round: number, Series: &next}, next.Next()
	}
	if setup.Seed = rand.Uint64N(1 << 53); r.settings.Seed != nil { // as much as any JSON parser holds exactly
		setup.Seed = *r.settings.Seed + uint64(number-1)
	}
	source, err := replay.NewSource(setup)
	if err == nil && series.Endless(source.Match) { // which no round of a series is
		opening.Setup = opening.Setup.WithVacancies(r.settings.Seats)
		source, err = replay.NewSource(opening.Setup.WithSeed(setup.Seed))
	}
	if err != nil {
		return err
	}
	if r.server.botsInPlay.Add(botsOf(setup)) > maxBotsInPlay {
		r.server.botsInPlay.Add(-botsOf(setup))
		return room.ServerIsFull
	}
	slot := 0
	for _, m := range r.members {
		for i := range m.People {
			m.People[i].Slot = slot
			slot++
		}
	}
	r.log.Info("round started", "round", number, "mode", setup.Mode, "people", setup.Humans(), "bots", botsOf(setup))
	r.round = newRound(r, opening, source)
	return nil
}

func botsOf(setup match.Setup) int64 { return int64(len(setup.Seats) - setup.Humans()) }

// reseated is the series for the people who are here now. Those who were in it stay in their teams.
func (r *Room) reseated(seats []match.Seat) (series.Series, error) {
	before := r.series.Setups[0]
	var former []int
	for _, person := range r.roster().People() {
		former = append(former, person.Slot)
	}
	for slot := before.Humans(); slot < len(before.Seats); slot++ {
		former = append(former, slot)
	}
	if slices.Equal(seats, before.Seats) && slices.IsSorted(former) && former[0] != room.NoSlot {
		return *r.series, nil
	}
	for slot, old := range former {
		if old != room.NoSlot {
			seats[slot].Team = r.series.Teams[old]
		}
	}
	return r.series.Reseated(seats, former)
}

// finishRound ends the round where it stands, if one goes on. A series counts it only if its rules ended it.
func (r *Room) finishRound() {
	if !r.playing() {
		return
	}
	m := r.round.source.Match
	r.round.finish()
	r.server.botsInPlay.Add(-botsOf(m.Setup))
	if r.series != nil {
		if r.series = new(r.series.After(m)); r.series.Over() || !m.Over() {
			r.series = nil
		}
	}
	r.log.Info("round ended", "round", r.round.number, "steps", m.World.Round.Step, "outcome", string(m.World.Round.Outcome))
}
