package scenes

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/systems/modes"
	"snake/systems/twists"
)

func inMixer(t *testing.T, setup match.Setup) (*harness, *mixer) {
	h := newHarness(t)
	m := newMixer(h.App, setup)
	h.show(m)
	return h, m
}

// focusTwist moves down to a twist's row.
func (h *harness) focusTwist(m *mixer, twist twists.Twist) {
	h.t.Helper()
	for range 100 {
		if h.press(ebiten.KeyArrowDown); m.lists[0].Help() == cmp.Or(conflict(m.setup.Twists, twist), twist.About) {
			return
		}
	}
	h.t.Fatalf("no row for %s", twist.ID)
}

func TestTheMixerPlaysWhatWasMixed(t *testing.T) {
	h, m := inMixer(t, match.Default(modes.Single))
	h.focusTwist(m, twists.Timer)
	h.pad(controls.PadA, controls.PadDown, controls.PadRight)
	h.pad(controls.PadRightShoulder, controls.PadDown, controls.PadRight)
	h.pad(controls.PadUp, controls.PadUp, controls.PadRight, controls.PadUp, controls.PadRight, controls.PadStart)

	seconds := twists.Timer.Params[0].Value
	want := match.Default(modes.Single).With(twists.Timer.With(seconds + 1))
	want.Board.Width++
	want.Seats = match.Seats(1, "hard")
	if got := h.playing().setup().Key(); got != want.Key() {
		t.Errorf("started %q, want %q", got, want.Key())
	}
	if fresh, _ := twists.ByID("timer"); fresh.Params[0].Value != seconds {
		t.Error("the catalogue's own number changed")
	}
}

func TestTheMixerRefusesAContradictionWithItsReason(t *testing.T) {
	h, m := inMixer(t, match.Default(modes.Single).With(twists.Peaceful))
	h.focusTwist(m, twists.Hunger)
	h.press(ebiten.KeyEnter)
	h.want("Not with "+twists.Peaceful.Name, twists.Contradiction(twists.Peaceful, twists.Hunger))
	if len(m.setup.Twists) != 1 {
		t.Errorf("it has %v", m.setup.Twists)
	}
}

func TestAnotherModeKeepsOnlyThePlayersOwnTwists(t *testing.T) {
	_, m := inMixer(t, match.Default(modes.Gourmet).With(twists.Wrap))
	m.rebase(modes.Gourmet, modes.Pocket)
	if got, want := m.setup.Key(), match.Default(modes.Pocket).With(twists.Wrap).Key(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASurpriseCanBePlayed(t *testing.T) {
	h, m := inMixer(t, match.Default(modes.Gourmet))
	for range 30 {
		if h.press(ebiten.KeyR); len(m.setup.Twists) != len(modes.Gourmet.Twists)+3 || m.preview.err != nil {
			t.Fatalf("%s: %v", m.setup.Key(), m.preview.err)
		}
	}
}

func TestAMixWithNoRoomIsNeitherPlayedNorSaved(t *testing.T) {
	setup := match.Default(modes.Pocket)
	setup.Seats = match.Seats(1, slices.Repeat([]string{"easy"}, 200)...)
	h, m := inMixer(t, setup)
	if h.press(ebiten.KeyP, ebiten.KeyS); h.top() != m || h.frame.Modal() {
		t.Errorf("it went on to: %s", h.screen())
	}
	h.want("no room")
}

func TestASavedMixJoinsTheModesAndIsReplacedOnlyOnAYes(t *testing.T) {
	h, m := inMixer(t, match.Default(modes.Single).With(twists.Wrap))
	saveAs := func(name string) {
		h.press(ebiten.KeyS)
		h.write(name)
		h.press(ebiten.KeyEnter)
	}
	saveAs("Zen")
	h.want("A built-in mode has that name.", "Name your mode")
	h.press(ebiten.KeyEscape)
	saveAs("My mix")
	first := m.setup.Key()

	h.press(ebiten.KeyR)
	saveAs("My mix")
	h.want("Replace the saved mode “My mix”?")
	h.press(ebiten.KeyEnter)
	if saved, _ := mix.List(h.Store); len(saved) != 1 || saved[0].Setup.Key() != first {
		t.Fatalf("after Cancel the folder has %v", saved)
	}
	saveAs("My mix")
	h.click("Replace")

	h.Home()
	h.press(ebiten.KeyG, ebiten.KeyEnd, ebiten.KeyEnter)
	if got := h.playing().setup().Key(); got != m.setup.Key() || got == first || !strings.Contains(got, "My mix") {
		t.Errorf("started %q, want %q", got, m.setup.Key())
	}
}

func TestEveryRowOfTheMixerFits(t *testing.T) {
	for _, picked := range [][]twists.Twist{{twists.Peaceful}, twists.All()} {
		h, m := inMixer(t, match.Default(modes.Single).With(picked...))
		for _, rows := range []int{len(m.twistRows()), len(m.setupRows())} {
			for range rows {
				h.wantFits()
				h.press(ebiten.KeyArrowDown)
			}
			h.press(ebiten.KeyTab)
		}
	}
}
