package replays_test

import (
	"fmt"
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/replay/archive"
	"snake/scenes/replays"
	"snake/scenes/scenetest"
	"snake/scenes/ui"
	"snake/systems/modes"
)

func putFile(h *scenetest.Harness, name string, data []byte) {
	h.T.Helper()
	if err := os.WriteFile(h.Store.Path(name), data, 0o644); err != nil {
		h.T.Fatal(err)
	}
}

// listOfEveryKind lists a scored replay, a waiting round, and three that were put there: plain, starred and damaged.
func listOfEveryKind(t *testing.T) *scenetest.Harness {
	h := scenetest.AfterOnePoint(t)
	data := h.Playing().Recorder.Replay().Bytes()
	h.Home()
	h.Rounds.Start(match.Default(modes.Single))
	h.Press(ebiten.KeyArrowDown)
	h.UntilStep(2)
	h.Home()
	h.Store.Flush()
	putFile(h, "replays/plain.replay", data)
	putFile(h, "replays/starred.replay", data)
	putFile(h, "replays/damaged.replay", data[:40])
	h.Replays.Keep("starred.replay", true, t.Fail)
	h.Show(replays.NewList(h.App, h.Rounds.Continue))
	h.UntilShown("File:")
	return h
}

func wantReplays(h *scenetest.Harness, count int) {
	h.T.Helper()
	if got := h.SavedReplays(); len(got) != count {
		h.T.Fatalf("want %d replays, got %v", count, got)
	}
}

func TestTabsShowOnlyTheStarredOrTheUnfinished(t *testing.T) {
	h := listOfEveryKind(t)
	list := h.Top().(*replays.List)
	only := func(is func(archive.Entry) bool) {
		t.Helper()
		if h.WantFits(); len(list.Shown()) != 1 || !is(list.Shown()[0]) {
			t.Errorf("the tab shows: %s", h.Text())
		}
	}
	h.Press(ebiten.KeyTab)
	only(func(e archive.Entry) bool { return e.Name == "starred.replay" })
	h.Pad(controls.PadRightShoulder)
	only(func(e archive.Entry) bool { return e.Waiting })
	h.Press(ebiten.KeyK)
	h.Click("Starred")
	if len(list.Shown()) != 2 {
		t.Errorf("after another star: %s", h.Text())
	}
	h.Click("All")
	for range 5 {
		h.Press(ebiten.KeyArrowDown)
		h.WantFits()
	}
}

func TestKeysPadAndMouseDeleteAndClearAfterAQuestion(t *testing.T) {
	type way struct{ delete, clear, yes, no func(h *scenetest.Harness) }
	for name, by := range map[string]way{
		"keys": {
			func(h *scenetest.Harness) { h.Press(ebiten.KeyDelete) }, func(h *scenetest.Harness) { h.Press(ebiten.KeyX) },
			func(h *scenetest.Harness) { h.Press(ebiten.KeyArrowUp, ebiten.KeyEnter) }, func(h *scenetest.Harness) { h.Press(ebiten.KeyEnter) },
		},
		"pad": {
			func(h *scenetest.Harness) { h.Pad(controls.PadSelect) }, func(h *scenetest.Harness) { h.Pad(controls.PadStart) },
			func(h *scenetest.Harness) { h.Pad(controls.PadUp, controls.PadA) }, func(h *scenetest.Harness) { h.Pad(controls.PadA) },
		},
		"mouse": {
			func(h *scenetest.Harness) { h.Click("×") }, func(h *scenetest.Harness) { h.Click("Clear…") },
			func(h *scenetest.Harness) { h.Click("Delete") }, func(h *scenetest.Harness) { h.Click("Cancel") },
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := listOfEveryKind(t)
			by.clear(h)
			h.Want("Delete 2 replays out of 5?")
			h.WantFits()
			by.no(h)
			wantReplays(h, 5)
			by.clear(h)
			by.yes(h)
			h.UntilShown("File:")
			h.Want("Replays deleted: 1", "cannot be read: 1")
			wantReplays(h, 4)

			h.Wait(30 * time.Second) // for the notices to go
			h.Press(ebiten.KeyTab, ebiten.KeyTab)
			by.delete(h)
			h.Want("no longer be continued")
			h.WantFits()
			by.no(h)
			wantReplays(h, 4)
			by.delete(h)
			by.yes(h)
			h.Want("no unfinished rounds")
			wantReplays(h, 3)
			h.WantNothingToContinue()
		})
	}
}

func TestTheListIsNotClearedWhileTheScoresCannotBeRead(t *testing.T) {
	h := listOfEveryKind(t)
	putFile(h, "scores.json", nil)
	h.Refresh()
	h.UntilShown("File:")
	h.Press(ebiten.KeyX)
	if h.Want("nothing was cleared", "scores.json"); h.Frame.Modal() {
		t.Error("it asks")
	}
	wantReplays(h, 5)
}

func TestAStarThatCouldNotBeSavedIsNotShown(t *testing.T) {
	h := scenetest.AfterOnePoint(t)
	h.Store.Flush()
	putFile(h, "replays/kept", nil)
	h.Press(ebiten.KeyK)
	h.Store.Flush()
	h.Send(controls.Input{})
	h.Want("Cannot save", "Star the replay")
}

func BenchmarkListOf20000Replays(b *testing.B) {
	h := scenetest.New(b)
	short := scenetest.UnsteeredReplay(b, 20)
	h.Replays.Begin(h.Now, short.Setup, nil).End(short)
	h.Store.Flush()
	data := short.Bytes()
	for i := 1; i < 20_000; i++ {
		putFile(h, fmt.Sprintf("replays/%d.replay", i), data)
	}
	h.Show(replays.NewList(h.App, h.Rounds.Continue))
	b.Run("open", func(b *testing.B) {
		list := h.Top().(*replays.List)
		for b.Loop() {
			for list.Resume(); !list.Loaded(); {
				time.Sleep(time.Millisecond)
			}
		}
	})
	for name, in := range map[string]controls.Input{"frame": {}, "page down": controls.Press(ebiten.KeyPageDown), "tab": controls.Press(ebiten.KeyTab)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				h.Send(in)
			}
		})
	}
}

func TestTheListShowsKeepsAndOpensReplays(t *testing.T) {
	h := scenetest.New(t)
	h.Show(replays.NewList(h.App, h.Rounds.Continue))
	h.UntilShown("Every round that you play")
	h.WantFits()

	h = scenetest.AfterOnePoint(t)
	h.Store.Flush()
	broken := h.Store.Path("replays/broken.replay")
	if err := os.WriteFile(broken, []byte("?"), 0o644); err != nil || os.Chtimes(broken, time.Time{}, time.Unix(1e9, 0)) != nil {
		t.Fatal(err)
	}
	h.Show(replays.NewList(h.App, h.Rounds.Continue))
	h.UntilShown("Single player")
	h.UntilShown("Cannot be read")
	h.Want("High score Single player", "0:03")
	h.WantFits()
	h.Press(ebiten.KeyK, ebiten.KeyEnter)
	if h.Viewing().Replay.Points[0] != 1 || !h.SavedReplays()[0].Kept {
		t.Errorf("replays: %v", h.SavedReplays())
	}
}

func TestTheMouseKeepsAndContinuesAReplayInItsOwnRow(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single))
	h.EatFirstRaspberry()
	h.Home()
	h.Show(replays.NewList(h.App, h.Rounds.Continue))
	h.UntilShown("Single player")
	labels := h.Frame.Labels()
	row := labels[slices.IndexFunc(labels, func(l ui.Label) bool { return l.Text == "Single player" })].Area
	h.Input(controls.Click(image.Pt(40, row.Min.Y)))
	if h.Want("Unstar"); !h.SavedReplays()[0].Kept {
		t.Error("the star did not keep it")
	}
	h.Click("Unfinished")
	h.UntilShown("Paused")
}
