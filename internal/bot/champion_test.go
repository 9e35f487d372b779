package bot_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

// hurried is a setup at the top speed, where a champion has the least work for a move.
func hurried(setup match.Setup) match.Setup {
	setup.Speed = match.MaxSpeed
	return setup
}

func TestChampionBeatsHard(t *testing.T) {
	for name, setup := range map[string]match.Setup{
		"standard":     onBoard(modes.Battlesnake, 7, 7),
		"light cycles": onBoard(modes.LightCycles, 16, 12),
	} {
		wins := 0
		for seed := range 4 {
			slot := seed % 2
			if seat(t, hurried(setup), uint64(seed), slices.Insert([]string{"hard"}, slot, "champion")...).play(2000).World.Players[slot].Score.Winner {
				wins++
			}
		}
		if wins < 4 {
			t.Errorf("%s: won %d of 4", name, wins)
		}
	}
}

func TestChampionPlaysAsHardWhereItsModelDoesNotFit(t *testing.T) {
	for _, setup := range []match.Setup{
		match.Default(modes.Multi), match.Default(modes.Multi).With(twists.Boost),
		match.Default(modes.Battlesnake).With(twists.Portals), match.Default(modes.Battlesnake).With(twists.Boost),
	} {
		if seat(t, setup, 1, "champion", "normal").play(100).Hash() != seat(t, setup, 1, "hard", "normal").play(100).Hash() {
			t.Errorf("%s: the games differ", setup.Key())
		}
	}
}

func TestChampionThinksBetweenStepsAndMakesTheSameMoves(t *testing.T) {
	setup, bots := hurried(match.Default(modes.Battlesnake)), []string{"champion", "hard", "champion"}
	polled, waits := seat(t, setup, 3, bots...), 0
	for step := range 30 {
		if step == 15 { // as when a round is resumed
			polled.group = groupOf(t, 3, bots...)
		}
		for ; !polled.group.Ready(polled.World); waits++ {
			time.Sleep(time.Millisecond)
		}
		polled.play(1)
	}
	if waits == 0 {
		t.Error("Ready did the thinking itself")
	}
	if polled.Hash() != seat(t, setup, 3, bots...).play(30).Hash() {
		t.Error("the game differs from one in which nobody asks Ready")
	}
}

// Time in a bubble passes only while every goroutine waits, which is when a browser can draw.
func TestChampionRestsOnlyWhileAWindowWaitsForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game, start := seat(t, match.Default(modes.Battlesnake), 1, "champion", "hard"), time.Now()
		if game.play(1); time.Since(start) != 0 {
			t.Errorf("rested for %v with nobody to give way to", time.Since(start))
		}
		frames := 0
		for ; !game.group.Ready(game.World); frames++ {
			time.Sleep(time.Millisecond)
		}
		if frames < 5 {
			t.Errorf("a whole search left room for %d frames", frames)
		}
	})
}

func TestChampionThinksUntilADeadline(t *testing.T) {
	w := seat(t, match.Default(modes.Battlesnake), 1, "champion", "hard").World
	deadline := time.Now().Add(50 * time.Millisecond)
	heading := bot.Champion.NewAdviser().Move(w, w.Snakes[0], deadline)
	if time.Now().Before(deadline) || w.Stops(w.Snakes[0], w.Board.Next(w.Snakes[0].Head.Position(), heading)) {
		t.Errorf("went %v, with %v left", heading, time.Until(deadline))
	}
}
