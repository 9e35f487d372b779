package scenes

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/replay/archive"
	"snake/systems/modes"
)

func (h *harness) putFile(name string, data []byte) {
	h.t.Helper()
	if err := os.WriteFile(h.Store.Path(name), data, 0o644); err != nil {
		h.t.Fatal(err)
	}
}

// listOfEveryKind lists a scored replay, a waiting round, and three that were put there: plain, starred and damaged.
func listOfEveryKind(t *testing.T) *harness {
	h := afterOnePoint(t)
	data := h.playing().recorder.Replay().Bytes()
	h.Home()
	h.start(match.Default(modes.Single))
	h.press(keyDown)
	h.untilStep(2)
	h.Home()
	h.Store.Flush()
	h.putFile("replays/plain.replay", data)
	h.putFile("replays/starred.replay", data)
	h.putFile("replays/damaged.replay", data[:40])
	h.Replays.Keep("starred.replay", true, t.Fail)
	h.show(newReplays(h.App))
	h.untilShown("File:")
	return h
}

func (h *harness) wantReplays(count int) {
	h.t.Helper()
	if got := h.savedReplays(); len(got) != count {
		h.t.Fatalf("want %d replays, got %v", count, got)
	}
}

func TestTabsShowOnlyTheStarredOrTheUnfinished(t *testing.T) {
	h := listOfEveryKind(t)
	list := h.top().(*replays)
	only := func(is func(archive.Entry) bool) {
		t.Helper()
		if h.wantFits(); len(list.shown) != 1 || !is(list.shown[0].entry()) {
			t.Errorf("tab %d shows: %s", list.tab, h.screen())
		}
	}
	h.press(ebiten.KeyTab)
	only(func(e archive.Entry) bool { return e.Name == "starred.replay" })
	h.pad(controls.PadRightShoulder)
	only(func(e archive.Entry) bool { return e.Waiting })
	h.press(ebiten.KeyK)
	h.click("Starred")
	if len(list.shown) != 2 {
		t.Errorf("after another star: %s", h.screen())
	}
	h.click("All")
	for range 5 {
		h.press(ebiten.KeyDown)
		h.wantFits()
	}
}

func TestKeysPadAndMouseDeleteAndClearAfterAQuestion(t *testing.T) {
	type way struct{ delete, clear, yes, no func(h *harness) }
	for name, by := range map[string]way{
		"keys": {
			func(h *harness) { h.press(ebiten.KeyDelete) }, func(h *harness) { h.press(ebiten.KeyX) },
			func(h *harness) { h.press(ebiten.KeyUp, ebiten.KeyEnter) }, func(h *harness) { h.press(ebiten.KeyEnter) },
		},
		"pad": {
			func(h *harness) { h.pad(controls.PadSelect) }, func(h *harness) { h.pad(controls.PadStart) },
			func(h *harness) { h.pad(controls.PadUp, controls.PadA) }, func(h *harness) { h.pad(controls.PadA) },
		},
		"mouse": {
			func(h *harness) { h.click("×") }, func(h *harness) { h.click("Clear…") },
			func(h *harness) { h.click("Delete") }, func(h *harness) { h.click("Cancel") },
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := listOfEveryKind(t)
			by.clear(h)
			h.want("Delete 2 of the 5 replays?")
			h.wantFits()
			by.no(h)
			h.wantReplays(5)
			by.clear(h)
			by.yes(h)
			h.untilShown("File:")
			h.want("Replays deleted: 1", "cannot be read: 1")
			h.wantReplays(4)

			h.wait(30 * time.Second) // for the notices to go
			h.press(ebiten.KeyTab, ebiten.KeyTab)
			by.delete(h)
			h.want("no longer be continued")
			h.wantFits()
			by.no(h)
			h.wantReplays(4)
			by.delete(h)
			by.yes(h)
			h.want("No round is waiting")
			h.wantReplays(3)
			h.wantNothingToContinue()
		})
	}
}

func TestTheListIsNotClearedWhileTheScoresCannotBeRead(t *testing.T) {
	h := listOfEveryKind(t)
	h.putFile("scores.json", nil)
	h.refresh()
	h.untilShown("File:")
	h.press(ebiten.KeyX)
	if h.want("Cannot clear the list", "scores.json"); h.frame.Modal() {
		t.Error("it asks")
	}
	h.wantReplays(5)
}

func TestAStarThatCouldNotBeSavedIsNotShown(t *testing.T) {
	h := afterOnePoint(t)
	h.Store.Flush()
	h.putFile("replays/kept", nil)
	h.press(ebiten.KeyK)
	h.Store.Flush()
	h.send(controls.Input{})
	h.want("Cannot save", "Star the replay")
}

func BenchmarkListOf20000Replays(b *testing.B) {
	h := newHarness(b)
	short := unsteered(b, 20)
	h.Replays.Begin(h.Now, short.Setup, nil).End(short)
	h.Store.Flush()
	data := short.Bytes()
	for i := 1; i < 20_000; i++ {
		h.putFile(fmt.Sprintf("replays/%d.replay", i), data)
	}
	h.show(newReplays(h.App))
	b.Run("open", func(b *testing.B) {
		list := h.top().(*replays)
		for b.Loop() {
			for list.Resume(); !list.folder.ready.Load(); {
				time.Sleep(time.Millisecond)
			}
		}
	})
	for name, in := range map[string]controls.Input{"frame": {}, "page down": controls.Press(ebiten.KeyPageDown), "tab": controls.Press(ebiten.KeyTab)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				h.send(in)
			}
		})
	}
}
