package replays_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/scenes/replays"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

func watchThree(t *testing.T, board components.Size) (*scenetest.Harness, func(string, ...int)) {
	setup := match.Default(modes.Multi)
	setup.Board, setup.Seats = board, match.Seats(2, "easy")
	recorder, err := replay.Record(setup)
	if err != nil {
		t.Fatal(err)
	}
	for range 40 {
		recorder.Step(nil)
	}
	h := scenetest.New(t)
	viewer := replays.Watch(h.App, recorder.Replay())
	h.Viewing().Paused = true
	h.Wait(h.TickEvery)
	return h, func(after string, want ...int) {
		t.Helper()
		var got []int
		for _, pane := range viewer.Board().Panes {
			if pane.Player != nil {
				got = append(got, pane.Player.Slot)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %s it follows %v, want %v", after, got, want)
		}
	}
}

func TestAReplayFollowsAnySnakeOrShowsTheWholeBoard(t *testing.T) {
	h, follows := watchThree(t, components.Size{Width: 200, Height: 150})
	h.WantFits()
	follows("opening", 0, 1)
	h.Press(ebiten.KeyF, ebiten.KeyF)
	follows("F twice", 1)
	h.Pad(controls.PadRightShoulder)
	follows("RB", 2)
	h.Press(ebiten.KeyW)
	follows("W")
	h.Pad(controls.PadSelect)
	follows("Select", 0, 1)
	h.Pad(controls.PadLeftShoulder)
	follows("LB", 2)
	h.Click("‹")
	follows("the button", 1)
	h.Click("Player 1")
	follows("a click on the ranking", 0)
}

func TestAClickOnASnakeFollowsItOnASmallBoardToo(t *testing.T) {
	h, follows := watchThree(t, modes.Multi.Board)
	follows("opening")
	head := h.Viewing().World().Players[2].Snake.Head.Position()
	h.Input(controls.Click(h.Top().(*replays.Viewer).Board().Panes[0].Centre(head)))
	follows("a click", 2)
	h.Press(ebiten.KeyW)
	follows("W")
	h.Press(ebiten.KeyW)
	follows("W again", 2)
}
