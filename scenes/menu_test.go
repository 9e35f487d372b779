package scenes

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/store"
	"snake/systems/modes"
)

func TestTheMenuStartsARound(t *testing.T) {
	for name, test := range map[string]struct {
		use  func(*harness)
		mode string
	}{
		"1":       {func(h *harness) { h.press(ebiten.KeyDigit1) }, "single"},
		"2":       {func(h *harness) { h.press(ebiten.KeyDigit2) }, "multi"},
		"Enter":   {func(h *harness) { h.press(ebiten.KeyEnter) }, "single"},
		"arrows":  {func(h *harness) { h.press(ebiten.KeyArrowDown, ebiten.KeyEnter) }, "multi"},
		"mouse":   {func(h *harness) { h.click("Multiplayer") }, "multi"},
		"gamepad": {func(h *harness) { h.pad(controls.PadDown, controls.PadA) }, "multi"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHarness(t)
			if test.use(h); h.playing().setup().Mode != test.mode {
				t.Errorf("started %s", h.playing().setup().Mode)
			}
		})
	}
}

func TestARoundThatWasLeftHeadsTheMenu(t *testing.T) {
	h := newHarness(t)
	h.press(ebiten.KeyDigit2, ebiten.KeyArrowDown, ebiten.KeyW)
	h.untilStep(2)
	left := h.playing().setup().Seed
	h.close()

	h = harnessIn(t, h.dir)
	h.want("Continue", "you left: Multiplayer")
	h.wantFits()
	if h.press(ebiten.KeyEnter); h.playing().setup().Seed != left {
		t.Error("Enter started another round")
	}
}

func TestOnlyQuitLeavesTheMenu(t *testing.T) {
	h := newHarness(t)
	if h.press(ebiten.KeyEscape); h.done() {
		t.Fatal("Esc quit")
	}
	if h.press(ebiten.KeyDigit3); !h.done() {
		t.Error("3 did not quit")
	}
}

func TestTheMenuShowsTheBestScoreOfTheChosenSpeed(t *testing.T) {
	h := newHarness(t)
	h.Store.AddScore(match.Default(modes.Single).Key(), store.Score{Round: "a", Points: 87})
	h.Home()
	h.send(controls.Input{})
	h.want("Best 87")
	if h.press(ebiten.KeyArrowRight); h.shows("Best") {
		t.Errorf("at another speed it shows: %s", h.screen())
	}
	if h.press(ebiten.KeyDigit1); h.playing().setup().Speed != 12 {
		t.Errorf("the speed is %d", h.playing().setup().Speed)
	}
}

// walk visits each entry of the menu on top, and of the menus under it.
func (h *harness) walk(visit func()) {
	m, depth := h.top().(*menu), len(h.stack)
	for i, entry := range m.shown {
		m.list.Focus = i
		h.wantFits()
		if m.showcase.preview.err != nil {
			h.t.Errorf("entry %d has no picture: %v", i, m.showcase.preview.err)
		}
		if isWayOut := i == len(m.shown)-1; isWayOut || entry.usual != 0 {
			continue
		}
		h.press(ebiten.KeyEnter)
		if _, nested := h.top().(*menu); nested {
			h.walk(visit)
		} else {
			visit()
		}
		if h.click("Back"); len(h.stack) != depth {
			h.t.Fatalf("Back led to: %s", h.screen())
		}
	}
}

func TestEveryScreenIsTwoChoicesAwayFitsAndHasAWayBack(t *testing.T) {
	h := newHarness(t)
	visited := 0
	h.walk(func() {
		if visited++; len(h.stack) > 3 {
			t.Errorf("%d choices away: %s", len(h.stack)-1, h.screen())
		}
		h.wantFits()
	})
	if visited < 9 {
		t.Errorf("only %d screens", visited)
	}
}

func TestThePreviewRestsWhenLeftAloneAndWakesOnInput(t *testing.T) {
	h := newHarness(t)
	p := &h.top().(*menu).showcase.preview
	moves := func(during time.Duration) bool {
		before := p.round.Hash()
		h.wait(during)
		return p.round.Hash() != before
	}
	if !moves(2*time.Second) || moves(10*time.Second) {
		t.Error("it should move for two seconds, and then not")
	}
	if h.input(controls.Input{Mouse: controls.Mouse{Moved: true}}); !moves(time.Second) {
		t.Error("the mouse did not wake it")
	}
	if h.ChangeSettings(func(s *store.Settings) { s.ReducedMotion = true }); moves(time.Second) {
		t.Error("it moves with reduced motion")
	}
}

func TestThePreviewSeatsOnlyBuiltInBots(t *testing.T) {
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(1, "remote", "hard")
	h := newHarness(t)
	var p preview
	if p.show(&h.frame, h.App, h.frame.Bounds(), setup); p.err != nil {
		t.Fatal(p.err)
	}
	if got := p.round.Setup.Seats; !slices.Equal(got, match.Seats(0, "normal", "normal", "hard")) || setup.Humans() != 1 {
		t.Errorf("it seats %v, and leaves the setup with %v", got, setup.Seats)
	}
}

func BenchmarkMenus(b *testing.B) {
	for name, keys := range map[string][]ebiten.Key{"title": nil, "modes": {ebiten.KeyG}, "mixer": {ebiten.KeyX, ebiten.KeyX}} {
		for action, in := range map[string]controls.Input{"still": {}, "moving": controls.Do(controls.Down)} {
			b.Run(name+"/"+action, func(b *testing.B) {
				h := newHarness(b)
				h.press(keys...)
				for b.Loop() {
					h.send(in)
				}
			})
		}
	}
}
