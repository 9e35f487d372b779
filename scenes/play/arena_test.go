package play_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/match"
	"snake/scenes/scenetest"
	"snake/scenes/words"
	"snake/systems/modes"
)

func TestArenaRanksByLengthAndScoresTheGreatest(t *testing.T) {
	setup := match.Default(modes.Arena)
	h := scenetest.InRound(t, setup)
	h.Press(ebiten.KeyArrowUp)
	w, person := h.Playing().World(), h.Playing().People.Lone()
	h.Wait(time.Second / 4)
	person.Snake.Lengthen(97)
	w.Players[60].Snake.Lengthen(200)
	h.Wait(time.Second / 4)
	greatest, rival := person.Length(), w.Players[60].Length()
	h.Want(fmt.Sprintf("Length 1 %d %s 2 %d Player 1", rival, words.SeatName(setup, 60), greatest), "Greatest length")
	h.WantFits()

	greatest = person.Score.Points
	person.Snake.Lengthen(-90)
	h.Wait(time.Second)
	h.Close()
	if table := h.Store.Scores(setup.Key()); len(table) != 1 || table[0].Points != greatest || table[0].Length != greatest {
		t.Errorf("the table is %+v, want one entry of %d", table, greatest)
	}
}

func TestLeavingArenaUnfedScoresNothing(t *testing.T) {
	setup := match.Default(modes.Arena)
	h := scenetest.InRound(t, setup)
	if h.Close(); len(h.Store.Scores(setup.Key())) > 0 {
		t.Error("the length that a snake starts with is in the table")
	}
}
