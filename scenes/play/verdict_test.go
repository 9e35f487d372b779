package play_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/match"
	"snake/scenes/scenetest"
	"snake/systems"
	"snake/systems/modes"
)

func TestSeveralWinnersShareTheHeadlineAndFirstPlace(t *testing.T) {
	for headline, c := range map[string]struct {
		seats   []match.Seat
		winners int // the first so many
	}{
		"You win!":                  {match.Seats(1, "easy", "easy"), 2},
		"Player 2 and Player 1 win": {match.Seats(3), 2},
		"3 players win":             {match.Seats(4), 3},
	} {
		setup := match.Default(modes.Multi)
		setup.Seats = c.seats
		h := scenetest.InRound(t, setup)
		h.Press(ebiten.KeyS)
		m := h.Playing().Recorder.Match
		players := m.World.Players
		players[1].Score.Points, players[c.winners].Score.Points = 5, 9
		systems.WinTogether(m.World, players[:c.winners], components.BoardFull)
		h.UntilResult()
		h.Want(headline)
		h.WantFits()
		if first, second, loser := m.Rank(players[0]), m.Rank(players[1]), m.Rank(players[c.winners]); first != 1 || second != 1 || loser != c.winners+1 {
			t.Errorf("%s: the places are %d, %d and %d", headline, first, second, loser)
		}
	}
}

func TestAStoppedRoundGoesToWhoeverHeadsTheStandings(t *testing.T) {
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(3)
	h := scenetest.InRound(t, setup)
	h.Press(ebiten.KeyS, ebiten.KeyP)
	w := h.Playing().World()
	w.Round.Survival = true
	w.Players[0].Score.Points, w.Players[1].Score.Points = 9, 5
	*w.Players[0].Life = components.Life{Deaths: 1}
	h.Press(ebiten.KeyE)
	h.Want("Player 2 wins")
}
