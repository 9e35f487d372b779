package bot_test

import (
	"slices"
	"testing"

	"snake/internal/match"
	"snake/systems/modes"
)

func TestMovesPreparedInPartsMakeTheSameGame(t *testing.T) {
	for _, mode := range []modes.Mode{modes.Party, modes.Battlesnake, modes.Arena} {
		setup, bots := hurried(match.Default(mode)), []string{"hard", "easy", "champion", "normal", "solver"}
		prepared := seat(t, setup, 5, bots...)
		for step := range 60 {
			for part := range step % 7 {
				prepared.group.Prepare(prepared.World, float64(part)/4-0.25)
				prepared.group.Ready(prepared.World)
			}
			prepared.play(1)
		}
		if prepared.Hash() != seat(t, setup, 5, bots...).play(60).Hash() {
			t.Errorf("%s differs from a game in which nothing is prepared", mode.ID)
		}
	}
}

func TestMovesPreparedForAnotherStepAreDropped(t *testing.T) {
	setup, bots := match.Default(modes.Multi), []string{"hard", "normal", "hard", "normal"}
	game := seat(t, setup, 5, bots...).play(5)
	earlier := game.World.Snapshot()
	want := game.group.Commands(game.World, nil)
	for range 10 {
		game.play(3).group.Prepare(game.World, 1)
	}
	game.World.Restore(earlier)
	if got := game.group.Commands(game.World, nil); !slices.Equal(got, want) {
		t.Errorf("after a rewind the moves are %v, want %v", got, want)
	}
}
