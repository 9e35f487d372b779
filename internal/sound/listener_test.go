package sound

import (
	"slices"
	"testing"
	"time"

	c "snake/components"
)

// round is one person and some bots, with no rules: a test supplies the events.
type round struct {
	Listener
	world  c.World
	person *c.Snake
	bots   []*c.Snake
}

func newRound(bots int) *round {
	r := &round{}
	for slot := range bots + 1 {
		player := &c.Player{Control: &c.Control{Bot: slot > 0}, Score: &c.Score{}}
		r.world.Players, r.bots = append(r.world.Players, player), append(r.bots, &c.Snake{Player: player})
	}
	r.world.Round, r.person, r.bots = &c.Round{}, r.bots[0], r.bots[1:]
	return r
}

func (r *round) step(events ...c.Event) []Effect {
	r.world.Round.Step++
	r.world.Round.Elapsed += time.Second / 8
	r.world.Events = events
	return slices.Clone(r.Hear(&r.world))
}

func TestEachKindOfEventHasASoundOfItsOwn(t *testing.T) {
	var all []Effect
	for kind := range c.Hurt + 1 {
		r := newRound(0)
		heard := r.step(c.Event{Kind: kind, Snake: r.person})
		if len(heard) != 1 || heard[0] == MenuMove || slices.Contains(all, heard[0]) {
			t.Errorf("kind %d gave %v", kind, heard)
		}
		all = append(all, heard...)
	}
}

func TestAStreakRisesAndLapses(t *testing.T) {
	r := newRound(0)
	bite := c.Event{Kind: c.Ate, Snake: r.person, Value: 1}
	for i := range Effect(streakLength + 3) {
		if got, want := r.step(bite, bite, c.Event{Kind: c.Placed}), eat+min(i, streakLength-1); !slices.Equal(got, []Effect{want}) {
			t.Errorf("bite %d: got %v, want %v", i, got, want)
		}
	}
	for range streakSteps {
		r.step()
	}
	if got := r.step(bite); !slices.Equal(got, []Effect{eat}) {
		t.Errorf("after a wait, got %v", got)
	}
	if got := r.step(c.Event{Kind: c.Ate, Snake: r.person, Value: -2}); !slices.Equal(got, []Effect{hurt}) {
		t.Errorf("a bad berry gave %v", got)
	}
}

func TestThirtyBotsMakeNoDin(t *testing.T) {
	r := newRound(30)
	var events []c.Event
	for _, bot := range r.bots {
		for _, kind := range []c.EventKind{c.Turned, c.Ate, c.Died, c.Spawned, c.Warped, c.Placed} {
			events = append(events, c.Event{Kind: kind, Snake: bot})
		}
	}
	sounds := 0
	for range 80 {
		sounds += len(r.step(events...))
	}
	if sounds < 1 || sounds > 25 {
		t.Errorf("%d sounds in ten seconds", sounds)
	}
	if got := r.step(append(events, c.Event{Kind: c.Died, Snake: r.person})...); !slices.Contains(got, crash) {
		t.Errorf("the person's crash was not heard in %v", got)
	}
}

func TestOnlyAPersonsVictoryIsCheered(t *testing.T) {
	for winner, want := range []Effect{Win, Lose} {
		r := newRound(1)
		r.world.Players[winner].Score.Winner = true
		if got := r.step(c.Event{Kind: c.Ended}); !slices.Equal(got, []Effect{want}) {
			t.Errorf("winner %d: got %v, want %v", winner, got, want)
		}
	}
}
