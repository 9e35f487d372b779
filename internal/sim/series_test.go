package sim_test

import (
	"context"
	"errors"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/internal/sim"
	"snake/systems/modes"
)

func seriesOf(mode modes.Mode, games, maxSteps int) sim.Series {
	setup := match.Default(mode)
	setup.Seed, setup.Seats = 40, match.Seats(0, "normal", "easy")
	return sim.Series{Setup: setup, Games: games, MaxSteps: maxSteps}
}

func playAll(t *testing.T, series sim.Series) (games []sim.Game) {
	t.Helper()
	if err := series.Play(t.Context(), func(game sim.Game) error {
		games = append(games, game)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return games
}

func TestGamesComeInOrderOnAnyNumberOfCores(t *testing.T) {
	series := seriesOf(modes.Battlesnake, 300, 1000)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := playAll(t, series)
	runtime.GOMAXPROCS(4)
	if !reflect.DeepEqual(playAll(t, series), alone) || len(alone) != 300 {
		t.Error("one core and four played different games")
	}
	series.Setup.Seed, series.Games = 40+299, 1
	if last := playAll(t, series)[0]; !reflect.DeepEqual(last, alone[299]) {
		t.Errorf("alone, the last game is %+v; in the series, %+v", last, alone[299])
	}
}

func TestAnEndlessGameStopsAtMaxSteps(t *testing.T) {
	if game := playAll(t, seriesOf(modes.Multi, 1, 50))[0]; game.Steps != 50 || game.Outcome != components.Unfinished {
		t.Errorf("got %+v", game)
	}
}

func TestCancellingStopsEndlessGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	err := seriesOf(modes.Multi, 1<<30, 1<<30).Play(ctx, func(sim.Game) error { return errors.New("a game ended") })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAFailedReportStopsTheSeries(t *testing.T) {
	full := errors.New("the disk is full")
	if err := seriesOf(modes.Battlesnake, 1<<30, 100).Play(t.Context(), func(sim.Game) error { return full }); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}

func TestTheSummaryAddsUp(t *testing.T) {
	summary := sim.NewSummary(seriesOf(modes.Multi, 2, 20))
	summary.Add(sim.Game{
		Result: match.Result{Steps: 5, Outcome: components.Won, Snakes: []match.Standing{
			{Name: "normal", Score: 2, Length: 5, Winner: true}, {Name: "easy", Length: 3},
		}},
		Deaths: map[sim.Death]int{{Slot: 1, Cause: components.HitSelf}: 1, {Slot: 1, Cause: components.HitEdge}: 1},
	})
	summary.Add(sim.Game{
		Result: match.Result{Steps: 20, Outcome: components.Unfinished, Snakes: []match.Standing{
			{Name: "normal", Score: 1, Length: 4}, {Name: "easy", Score: 4, Length: 7},
		}},
		Deaths: map[sim.Death]int{{Slot: 1, Cause: components.HitEdge}: 1},
	})
	want := `Mode        multi, 54x36
Games       2, from seed 40
Outcomes    1 won, 1 unfinished: cut off at step 20 by --max-steps
Mean steps  12.5

Seat  Bot     Wins       Mean score  Mean length  Causes of death
1     normal  1 (50.0%)  1.5         4.5          none
2     easy    0 (0.0%)   2.0         5.0          2 hit the wall, 1 bit its own body
`
	var got strings.Builder
	if err := summary.Write(&got); err != nil || got.String() != want {
		t.Errorf("got %v and\n%s", err, &got)
	}
}
