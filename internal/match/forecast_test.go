package match_test

import (
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/internal/match/matchtest"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestAGuessShowsNoDeathOrPointAndLeavesNoTrace(t *testing.T) {
	setup := match.Default(modes.Multi).With(twists.Target.With(30))
	setup.Board, setup.Seats, setup.Raspberries = components.Size{Width: 12, Height: 10}, match.Seats(3), 8
	m := mustOpen(t, setup)
	forecast, w := match.NewForecast(m), m.World
	tally := func() (sum int) {
		for _, player := range w.Players {
			sum += player.Score.Points + 1000*player.Life.Deaths
		}
		return sum
	}
	for !m.Over() && w.Round.Step < 300 {
		known, before := w.Snapshot().Hash(), tally()
		for range 12 { // straight on, and so into a wall
			forecast.Guess(nil)
		}
		for _, snake := range w.Snakes {
			if !w.Board.Contains(snake.Head.Position()) {
				t.Fatalf("step %d: a head is off the board", w.Round.Step)
			}
		}
		if tally() != before || m.Over() || forecast.Ahead() == 0 {
			t.Fatalf("step %d: %d guesses changed the tally from %d to %d", w.Round.Step, forecast.Ahead(), before, tally())
		}
		if forecast.Rewind(); w.Snapshot().Hash() != known {
			t.Fatalf("step %d: a guess has left a trace", w.Round.Step)
		}
		m.Step(matchtest.Forage(w, 1))
	}
	if tally() < 1000 {
		t.Error("nobody ever died")
	}
}

func TestAGuessWithoutTheSeedForeseesAReturn(t *testing.T) {
	setup := match.Default(modes.Multi)
	guessed, _ := match.New(setup, nil)
	played, _ := match.New(setup.WithSeed(77), nil)
	forecast := match.NewForecast(guessed)
	match.NewForecast(played)
	returns := 0
	for range 400 {
		forecast.StartFrom(played.World.Snapshot())
		forecast.Guess(nil)
		played.Step(nil)
		for event := range played.World.Happened(components.Spawned) {
			if own := guessed.World.Players[event.Snake.Player.Slot].Snake; own != nil && own.Head.Pose() == event.Snake.Head.Pose() {
				returns++
			} else {
				t.Errorf("the return in step %d was not foreseen", played.World.Round.Step)
			}
		}
	}
	if returns < 5 {
		t.Errorf("only %d returns", returns)
	}
}

func TestCrashesFarFromOnlookersAreGuessedUnderEveryTwist(t *testing.T) {
	overlaps := 0
	for _, twist := range twists.All() {
		setup := match.Default(modes.Multi).With(twist)
		setup.Board, setup.Seats = components.Size{Width: 140, Height: 120}, match.Seats(4)
		m := mustOpen(t, setup)
		forecast, w := match.NewForecast(m), m.World
		for _, snake := range w.Snakes {
			if next := snake.Head.Position().Step(snake.Heading()); w.Board.Free(next) {
				w.SpawnItem(next, components.SpriteWall, components.IsSolid)
			}
		}
		known := w.Snapshot().Hash()
		forecast.Onlookers = []int{0}
		forecast.Guess(nil, nil, nil, nil)
		for _, snake := range w.Snakes {
			if wall := w.Board.HasItem(snake.Head.Position()); wall && snake.Player.Slot > 0 {
				overlaps++
			} else if wall && twist.ID == twists.Timer.ID {
				t.Error("the onlooker's own head is in a wall")
			}
			if snake.Player.Life.Deaths > 0 {
				t.Errorf("%s: a guess has a death", twist.ID)
			}
		}
		if forecast.Rewind(); w.Snapshot().Hash() != known {
			t.Errorf("%s: a guess has left a trace", twist.ID)
		}
	}
	if overlaps == 0 {
		t.Error("every crash was played again")
	}
}
