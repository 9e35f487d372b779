package replays_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/scenes/replays"
	"snake/scenes/scenetest"
	"snake/scenes/ui"
)

// inViewer watches a minute of 480 steps.
func inViewer(t *testing.T) *scenetest.Harness {
	h := scenetest.New(t)
	replays.Watch(h.App, scenetest.UnsteeredReplay(t, 480))
	h.Viewing()
	return h
}

func wantShownStep(h *scenetest.Harness, want int) {
	h.T.Helper()
	if got := h.Viewing().World().Round.Step; got != want {
		h.T.Fatalf("step %d is shown, want %d", got, want)
	}
}

func TestTheViewerPausesStepsAndSkips(t *testing.T) {
	h := inViewer(t)
	h.Wait(time.Second)
	h.Press(ebiten.KeySpace)
	at := h.Viewing().At()
	h.Wait(time.Second)
	h.Want("0:01 / 1:00", "Play", "Step")
	h.WantFits()
	h.Press(ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowLeft)
	wantShownStep(h, at+1)
	h.Click("-1")
	wantShownStep(h, at)

	h.Pad(controls.PadA, controls.PadRight)
	h.Want("0:06 / 1:00", "Pause")
	h.WantFits()
	h.Press(ebiten.KeyEnd)
	wantShownStep(h, 480)
	h.Press(ebiten.KeyEnter)
	h.Viewing()
	h.Want("0:00 / 1:00", "Pause")
}

func TestTheViewersSpeedRunsFromAQuarterToSixtyFour(t *testing.T) {
	h := inViewer(t)
	h.Press(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown)
	h.Want("0.25×")
	for range 12 {
		h.Click("+")
	}
	h.Want("64×")
	h.Wait(2 * time.Second)
	wantShownStep(h, 480)
}

func TestDraggingTheTimelineSeeks(t *testing.T) {
	h := inViewer(t)
	h.Press(ebiten.KeySpace)
	track := h.Frame.Pixels(replays.Track(ui.Rect{X: ui.Margin, Y: 520, W: ui.MinWidth - 2*ui.Margin, H: 40}))
	drag := func(x int, button controls.MouseButton) {
		h.Send(controls.Input{Mouse: controls.Mouse{At: image.Pt(x, track.Min.Y), Moved: true, Left: button}})
	}
	drag(track.Min.X+track.Dx()/2, controls.MouseButton{Pressed: true, Held: true})
	if at := h.Viewing().At(); at < 236 || at > 244 {
		t.Errorf("the middle is step %d of 480", at)
	}
	drag(h.Size.X, controls.MouseButton{Held: true})
	wantShownStep(h, 480)
	drag(0, controls.MouseButton{Held: true})
	wantShownStep(h, 0)
}

func TestNextCrashLeadsInToEachDeath(t *testing.T) {
	h := inViewer(t)
	p := h.Viewing()
	seen := map[int]bool{}
	for range p.Deaths {
		h.Send(controls.Press(ebiten.KeyC))
		seen[p.At()+24] = true
	}
	for _, death := range p.Deaths {
		if death.Step > 25 && !seen[death.Step] {
			t.Errorf("no way to the death at step %d: %v", death.Step, seen)
		}
	}
}

func TestADroppedReplayOpensAndABadOneSaysWhy(t *testing.T) {
	good, forged := scenetest.UnsteeredReplay(t, 100), scenetest.UnsteeredReplay(t, 100)
	forged.Points[0] = 999
	for want, data := range map[string][]byte{
		"0:00 / 0:12":               good.Bytes(),
		"This replay is damaged":    good.Bytes()[:60],
		"cut short or altered":      forged.Bytes(),
		"This file is not a replay": []byte("hello"),
	} {
		h := scenetest.New(t)
		h.DropFile("Friend.REPLAY", string(data))
		h.Wait(200 * time.Millisecond)
		h.Want(want)
		if _, viewing := h.Top().(*replays.Viewer); viewing != (want == "0:00 / 0:12") {
			t.Errorf("%s: the viewer is up: %v", want, viewing)
		}
	}
}

func TestAClipPastTheLimitsIsRefusedAndLeavesNoFile(t *testing.T) {
	h, r := scenetest.New(t), scenetest.UnsteeredReplay(t, 4000)
	dir := t.TempDir()
	for _, clip := range []replays.Clip{
		{To: time.Second, Speed: 1, Width: 100_000},
		{To: time.Second, Speed: 0, Width: replays.GIFWidth},
		{From: 2 * time.Second, To: time.Second, Speed: 1, Width: replays.GIFWidth},
		{From: time.Hour, To: 2 * time.Hour, Speed: 1, Width: replays.GIFWidth},
		{To: r.Elapsed, Speed: 0.25, Width: replays.GIFWidth},
	} {
		if _, err := replays.StartGIF(h.App, r, clip, filepath.Join(dir, "out.gif")); err == nil {
			t.Errorf("%+v was taken", clip)
		}
	}
	drop, err := replays.StartGIF(h.App, r, replays.Clip{To: time.Second, Speed: 1, Width: replays.GIFWidth}, filepath.Join(dir, "out.gif"))
	if err != nil {
		t.Fatal(err)
	}
	drop()
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Errorf("left behind: %v", files)
	}
}

func TestAShortRoundIsOfferedOnlyWholeAsAGIF(t *testing.T) {
	h := scenetest.AfterOnePoint(t)
	h.Press(ebiten.KeyV, ebiten.KeyG)
	if h.Want("The whole round"); h.Shows("From") {
		t.Errorf("it shows: %s", h.Text())
	}
}
