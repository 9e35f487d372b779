package scenes

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/scenes/ui"
	"snake/systems/modes"
)

// unsteered is so many steps of two snakes that run into the walls again and again.
func unsteered(t testing.TB, steps int) *replay.Replay {
	recorder, err := replay.Record(match.Default(modes.Multi))
	if err != nil {
		t.Fatal(err)
	}
	for range steps {
		recorder.Step(nil)
	}
	return recorder.Replay()
}

// viewing is the playback on top, once it has caught up with what was asked of it.
func (h *harness) viewing() *replay.Playback {
	h.t.Helper()
	v, ok := h.top().(*viewer)
	if !ok {
		h.t.Fatalf("no replay is up: %s", h.screen())
	}
	h.until(func() bool {
		_, checking := v.playback.Checking()
		return !checking && !v.playback.Seeking()
	})
	return v.playback
}

// inViewer watches a minute of 480 steps.
func inViewer(t *testing.T) *harness {
	h := newHarness(t)
	watch(h.App, unsteered(t, 480))
	h.viewing()
	return h
}

func (h *harness) wantShownStep(want int) {
	h.t.Helper()
	if got := h.viewing().World().Round.Step; got != want {
		h.t.Fatalf("step %d is shown, want %d", got, want)
	}
}

func TestTheViewerPausesStepsAndSkips(t *testing.T) {
	h := inViewer(t)
	h.wait(time.Second)
	h.press(ebiten.KeySpace)
	at := h.viewing().At()
	h.wait(time.Second)
	h.want("0:01 / 1:00", "Play", "Step")
	h.wantFits()
	h.press(keyRight, keyRight, keyLeft)
	h.wantShownStep(at + 1)
	h.click("-1")
	h.wantShownStep(at)

	h.pad(controls.PadA, controls.PadRight)
	h.want("0:06 / 1:00", "Pause")
	h.wantFits()
	h.press(ebiten.KeyEnd)
	h.wantShownStep(480)
	h.press(ebiten.KeyEnter)
	h.viewing()
	h.want("0:00 / 1:00", "Pause")
}

func TestTheViewersSpeedRunsFromAQuarterToSixtyFour(t *testing.T) {
	h := inViewer(t)
	h.press(keyDown, keyDown, keyDown)
	h.want("0.25×")
	for range 12 {
		h.click("+")
	}
	h.want("64×")
	h.wait(2 * time.Second)
	h.wantShownStep(480)
}

func TestDraggingTheTimelineSeeks(t *testing.T) {
	h := inViewer(t)
	h.press(ebiten.KeySpace)
	track := h.frame.Pixels(newControlBar(ui.Rect{X: ui.Margin, Y: 520, W: ui.MinWidth - 2*ui.Margin, H: 40}).track())
	drag := func(x int, button controls.MouseButton) {
		h.send(controls.Input{Mouse: controls.Mouse{At: image.Pt(x, track.Min.Y), Moved: true, Left: button}})
	}
	drag(track.Min.X+track.Dx()/2, controls.MouseButton{Pressed: true, Held: true})
	if at := h.viewing().At(); at < 236 || at > 244 {
		t.Errorf("the middle is step %d of 480", at)
	}
	drag(h.size.X, controls.MouseButton{Held: true})
	h.wantShownStep(480)
	drag(0, controls.MouseButton{Held: true})
	h.wantShownStep(0)
}

func TestNextCrashLeadsInToEachDeath(t *testing.T) {
	h := inViewer(t)
	p := h.viewing()
	seen := map[int]bool{}
	for range p.Deaths {
		h.send(controls.Press(ebiten.KeyC))
		seen[p.At()+24] = true
	}
	for _, death := range p.Deaths {
		if death.Step > 25 && !seen[death.Step] {
			t.Errorf("no way to the death at step %d: %v", death.Step, seen)
		}
	}
}

func TestADroppedReplayOpensAndABadOneSaysWhy(t *testing.T) {
	good, forged := unsteered(t, 100), unsteered(t, 100)
	forged.Points[0] = 999
	for want, data := range map[string][]byte{
		"0:00 / 0:12":               good.Bytes(),
		"This replay is damaged":    good.Bytes()[:60],
		"cut short or altered":      forged.Bytes(),
		"This file is not a replay": []byte("hello"),
	} {
		h, file := newHarness(t), filepath.Join(t.TempDir(), "Friend.REPLAY")
		if err := os.WriteFile(file, data, 0o644); err != nil {
			t.Fatal(err)
		}
		h.open(file)
		h.wait(200 * time.Millisecond)
		h.want(want)
		if _, viewing := h.top().(*viewer); viewing != (want == "0:00 / 0:12") {
			t.Errorf("%s: the viewer is up: %v", want, viewing)
		}
	}
}

func TestAClipPastTheLimitsIsRefusedAndLeavesNoFile(t *testing.T) {
	h, r := newHarness(t), unsteered(t, 4000)
	dir := t.TempDir()
	for _, clip := range []Clip{
		{To: time.Second, Speed: 1, Width: 100_000},
		{To: time.Second, Speed: 0, Width: GIFWidth},
		{From: 2 * time.Second, To: time.Second, Speed: 1, Width: GIFWidth},
		{From: time.Hour, To: 2 * time.Hour, Speed: 1, Width: GIFWidth},
		{To: r.Elapsed, Speed: 0.25, Width: GIFWidth},
	} {
		if _, err := newGIFMaker(h.App, r, clip, filepath.Join(dir, "out.gif")); err == nil {
			t.Errorf("%+v was taken", clip)
		}
	}
	maker, err := newGIFMaker(h.App, r, Clip{To: time.Second, Speed: 1, Width: GIFWidth}, filepath.Join(dir, "out.gif"))
	if err != nil {
		t.Fatal(err)
	}
	maker.close()
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Errorf("left behind: %v", files)
	}
}

func TestAShortRoundIsOfferedOnlyWholeAsAGIF(t *testing.T) {
	h := afterOnePoint(t)
	h.press(ebiten.KeyV, ebiten.KeyG)
	if h.want("The whole round"); h.shows("From") {
		t.Errorf("it shows: %s", h.screen())
	}
}
