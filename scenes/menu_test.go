package scenes_test

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/store"
	"snake/scenes"
	"snake/scenes/scenetest"
	"snake/scenes/shell"
	"snake/systems/modes"
)

func TestTheMenuStartsARound(t *testing.T) {
	for name, test := range map[string]struct {
		use  func(*scenetest.Harness)
		mode string
	}{
		"1":       {func(h *scenetest.Harness) { h.Press(ebiten.KeyDigit1) }, "single"},
		"2":       {func(h *scenetest.Harness) { h.Press(ebiten.KeyDigit2) }, "multi"},
		"Enter":   {func(h *scenetest.Harness) { h.Press(ebiten.KeyEnter) }, "single"},
		"arrows":  {func(h *scenetest.Harness) { h.Press(ebiten.KeyArrowDown, ebiten.KeyEnter) }, "multi"},
		"mouse":   {func(h *scenetest.Harness) { h.Click("Multiplayer") }, "multi"},
		"gamepad": {func(h *scenetest.Harness) { h.Pad(controls.PadDown, controls.PadA) }, "multi"},
	} {
		t.Run(name, func(t *testing.T) {
			h := scenetest.New(t)
			if test.use(h); h.Playing().Setup().Mode != test.mode {
				t.Errorf("started %s", h.Playing().Setup().Mode)
			}
		})
	}
}

func TestARoundThatWasLeftHeadsTheMenu(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyDigit2, ebiten.KeyArrowDown, ebiten.KeyW)
	h.UntilStep(2)
	left := h.Playing().Setup().Seed
	h = h.Relaunch()
	h.Want("Continue", "you left: Multiplayer")
	if entries := h.Top().(*scenes.Menu).Entries(); len(entries) > 8 {
		t.Errorf("the title menu has %d entries: put the new one in a short menu", len(entries))
	}
	h.WantFits()
	if h.Press(ebiten.KeyEnter); h.Playing().Setup().Seed != left {
		t.Error("Enter started another round")
	}
}

func TestTheKeysOfTheShortMenusWorkFromTheTitle(t *testing.T) {
	h := scenetest.New(t)
	for key, title := range map[ebiten.Key]string{
		ebiten.KeyC: "Campaign", ebiten.KeyG: "Game modes", ebiten.KeyR: "Replays", ebiten.KeyW: "Cells filled", ebiten.KeyO: "Volume",
	} {
		h.Press(key)
		if _, isMenu := h.Top().(*scenes.Menu); isMenu || h.Depth() != 2 || !h.Shows(title) {
			t.Errorf("%v led to: %s", key, h.Text())
		}
		h.Home()
	}
}

func TestNoKeyOfTheTitleReachesTheNetwork(t *testing.T) {
	h := scenetest.New(t)
	h.Online = true
	h.Refresh()
	if h.Press(ebiten.KeyH, ebiten.KeyJ); h.Depth() != 1 {
		t.Errorf("it led to: %s", h.Text())
	}
}

func TestOnlyQuitLeavesTheMenu(t *testing.T) {
	h := scenetest.New(t)
	if h.Press(ebiten.KeyEscape); h.Done() {
		t.Fatal("Esc quit")
	}
	if h.Press(ebiten.KeyDigit3); !h.Done() {
		t.Error("3 did not quit")
	}
	h = scenetest.New(t)
	if h.Press(ebiten.KeyNumpad3); !h.Done() {
		t.Error("the keypad's 3 did not quit")
	}
}

func TestTheMenuShowsTheBestScoreOfTheChosenSpeed(t *testing.T) {
	h := scenetest.New(t)
	h.Store.AddScore(match.Default(modes.Single).Key(), store.Score{Round: "a", Points: 87})
	h.Home()
	h.Send(controls.Input{})
	h.Want("Best 87")
	if h.Press(ebiten.KeyArrowRight); h.Shows("Best") {
		t.Errorf("at another speed it shows: %s", h.Text())
	}
	if h.Press(ebiten.KeyDigit1); h.Playing().Setup().Speed != 12 {
		t.Errorf("the speed is %d", h.Playing().Setup().Speed)
	}
}

// walk visits each entry of the menu on top, and of the menus under it.
func walk(h *scenetest.Harness, visit func()) {
	m, depth := h.Top().(*scenes.Menu), h.Depth()
	for i, entry := range m.Entries() {
		m.List().Focus = i
		h.WantFits()
		if m.PreviewErr() != nil {
			h.T.Errorf("entry %d has no picture: %v", i, m.PreviewErr())
		}
		if isWayOut := depth > 1 && i == len(m.Entries())-1; isWayOut || entry.UsualSpeed != 0 || entry.Setup.Day != "" {
			continue
		}
		h.Press(ebiten.KeyEnter)
		if _, nested := h.Top().(*scenes.Menu); nested {
			walk(h, visit)
		} else {
			visit()
		}
		if h.Click("Back"); h.Depth() != depth {
			h.T.Fatalf("Back led to: %s", h.Text())
		}
	}
}

func TestEveryScreenIsTwoChoicesAwayFitsAndHasAWayBack(t *testing.T) {
	h := scenetest.New(t)
	visited := 0
	walk(h, func() {
		if visited++; h.Depth() > 3 {
			t.Errorf("%d choices away: %s", h.Depth()-1, h.Text())
		}
		h.WantFits()
	})
	if visited < 9 {
		t.Errorf("only %d screens", visited)
	}
}

func BenchmarkMenus(b *testing.B) {
	for name, keys := range map[string][]ebiten.Key{"title": nil, "modes": {ebiten.KeyG}, "gallery": {ebiten.KeyX}} {
		for action, in := range map[string]controls.Input{"still": {}, "moving": controls.Do(controls.Down)} {
			b.Run(name+"/"+action, func(b *testing.B) {
				h := scenetest.New(b)
				h.Press(keys...)
				for b.Loop() {
					h.Send(in)
				}
			})
		}
	}
}

func TestGoingFullScreenUnderTheMouseKeepsTheFocus(t *testing.T) {
	h := scenetest.New(t)
	list := h.Top().(*scenes.Menu).List()
	hover := controls.Input{Mouse: controls.Mouse{At: image.Pt(150, 400), Moved: true}}
	h.Size = image.Pt(1366, 768)
	if h.Input(hover); list.Focus != 0 {
		t.Fatalf("the focus went to row %d", list.Focus)
	}
	h.Wait(time.Second)
	if h.Input(hover); list.Focus == 0 {
		t.Error("the mouse no longer moves the focus")
	}
}

func TestOnlyTheRealGameOffersTheNetwork(t *testing.T) {
	h := scenetest.New(t)
	if h.Press(ebiten.KeyF); h.Shows("Host") || h.Shows("Join") {
		t.Errorf("a test is offered: %s", h.Text())
	}
	h.Online = true
	h.Press(ebiten.KeyEscape, ebiten.KeyF)
	h.Want("Host", "Join")
	h.WantFits()
}

func TestEveryEntryIsOneTapOnAPhone(t *testing.T) {
	h := scenetest.New(t)
	h.Online = true
	h.UseTransfer()
	h.Refresh()
	h.UsePhone()
	if h.Shows("Quit") {
		t.Error("a phone is offered Quit")
	}
	for _, short := range []string{"Campaign and puzzles", "Play with friends", "More"} {
		h.Tap(short)
		h.WantFits()
		h.Tap("←")
	}
	h.Tap("More")
	h.Want("Watch a round again")
	h.Tap("Medals")
	h.Want("Cabinet")
	h.Home()
	h.Send(controls.Input{})
	h.Tap("12")
	if h.Tap("Single player"); h.Playing().Setup().Mode != modes.Single.ID || h.Playing().Setup().Speed != 12 {
		t.Errorf("started %s", h.Playing().Setup().Key())
	}
}

func TestAGamepadSteersAPhonesMenu(t *testing.T) {
	h := scenetest.New(t)
	h.UsePhone()
	if h.Pad(controls.PadDown, controls.PadA); h.Playing().Setup().Mode != modes.Multi.ID {
		t.Errorf("started %s", h.Playing().Setup().Mode)
	}
}

func TestANoticeHidesNothingOfTheTitleScreen(t *testing.T) {
	h := scenetest.New(t)
	for _, h.Size = range []image.Point{shell.MinWindow, {1366, 768}} {
		if hidden := h.HiddenBy("Sound off"); len(hidden) > 0 {
			t.Errorf("at %v it hides %q", h.Size, hidden)
		}
	}
}
