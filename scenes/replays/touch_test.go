package replays_test

import (
	"image"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/scenes/replays"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

func TestReplaysAreStarredDownloadedDeletedAndContinuedByTouch(t *testing.T) {
	h := listOfEveryKind(t)
	transfer := h.UseTransfer()
	h.UsePhone()
	h.UntilShown("Cannot be read")
	h.UntilShown("High score")
	h.Tap("Cannot be read")
	h.Tap("Delete")
	h.WantFits()
	h.Tap("Delete")
	wantReplays(h, 4)
	h.Tap("High score")
	h.Tap("Star")
	h.Want("Unstar")
	if h.Tap("Download"); len(transfer.Downloaded) != 1 {
		t.Errorf("%v were downloaded", transfer.Downloaded)
	}
	h.Tap("Clear…")
	h.Want("Delete 1 replay out of 4?")
	h.Tap("Cancel")
	h.TapAt(image.Pt(h.Size.X-60, h.Find("All").Y))
	h.WantFits()
	h.Tap("Continue")
	h.UntilShown("Paused")
}

func TestAnEmptyListInAPageSaysHowToOpenAFile(t *testing.T) {
	h := scenetest.New(t)
	h.UseTransfer()
	h.Show(replays.NewList(h.App, h.Rounds.Continue))
	h.UntilShown("Open a")
	h.WantFits()
}

func TestTheViewerStepsSeeksAndChangesSpeedByTouch(t *testing.T) {
	h := inViewer(t)
	h.UsePhone()
	h.Tap("-1")
	knob := image.Pt(20, h.Find("-1").Y-45)
	h.Stroke(knob, knob.Add(image.Pt(100, 0)), knob.Add(image.Pt(360, 30)))
	h.Tap("-1")
	wantShownStep(h, 479)
	h.Tap("+")
	h.Want("2×")
	h.Tap("Save a GIF")
	h.WantFits()
	h.Tap("Cancel")
	if h.Tap("►"); h.Viewing().Paused {
		t.Error("it is still paused")
	}
}

func TestATapFollowsASnake(t *testing.T) {
	h, follows := watchThree(t, components.Size{Width: 30, Height: 24})
	h.UsePhone()
	head := h.Viewing().World().Players[2].Snake.Head.Position()
	h.TapAt(h.Top().(*replays.Viewer).Board().Panes[0].Centre(head))
	follows("a tap", 2)
	h.WantFits()
	h.Tap("‹")
	follows("the button", 1)
}

func TestAPhoneOpensARoundOfTwoPeopleOnTheWholeBoard(t *testing.T) {
	h := scenetest.New(t)
	h.UsePhone()
	viewer := replays.Watch(h.App, scenetest.UnsteeredReplay(t, 40))
	h.Viewing()
	if h.Wait(h.TickEvery); len(viewer.Board().Panes) != 1 || viewer.Board().Follows() {
		t.Errorf("it has the panes %v", viewer.Board().Panes)
	}
}

func TestTheViewerFitsEveryMode(t *testing.T) {
	h := scenetest.New(t)
	for _, mode := range modes.All() {
		recorder, err := replay.Record(match.Default(mode))
		if err != nil {
			t.Fatal(err)
		}
		recorder.Step(nil)
		replays.Watch(h.App, recorder.Replay())
		h.Viewing()
		h.WantFits()
		h.Pop()
	}
}
