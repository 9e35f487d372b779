package mixer_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/scenes/choices"
	"snake/scenes/mixer"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"
)

func inMixer(t *testing.T, setup match.Setup) (*scenetest.Harness, *mixer.Mixer) {
	h := scenetest.New(t)
	m := mixer.New(h.App, h.Rounds, setup)
	h.Show(m)
	return h, m
}

// focusTwist moves down to a twist's row.
func focusTwist(h *scenetest.Harness, m *mixer.Mixer, twist twists.Twist) {
	h.T.Helper()
	for range 100 {
		if h.Press(ebiten.KeyArrowDown); m.TwistHelp() == cmp.Or(choices.Conflict(m.Setup().Twists, twist), twist.About) {
			return
		}
	}
	h.T.Fatalf("no row for %s", twist.ID)
}

func TestTheMixerPlaysWhatWasMixed(t *testing.T) {
	h, m := inMixer(t, match.Default(modes.Single))
	focusTwist(h, m, twists.Timer)
	h.Pad(controls.PadA, controls.PadDown, controls.PadRight)
	h.Pad(controls.PadRightShoulder, controls.PadDown, controls.PadRight)
	h.Pad(controls.PadUp, controls.PadUp, controls.PadRight, controls.PadUp, controls.PadRight, controls.PadStart)

	seconds := twists.Timer.Params[0].Value
	want := match.Default(modes.Single).With(twists.Timer.With(seconds + 1))
	want.Board.Width++
	want.Seats = match.Seats(1, "hard")
	if got := h.Playing().Setup().Key(); got != want.Key() {
		t.Errorf("started %q, want %q", got, want.Key())
	}
	if fresh, _ := twists.ByID("timer"); fresh.Params[0].Value != seconds {
		t.Error("the catalogue's own number changed")
	}
}

func TestTheMixerRefusesAContradictionWithItsReason(t *testing.T) {
	h, m := inMixer(t, match.Default(modes.Single).With(twists.Peaceful))
	focusTwist(h, m, twists.Hunger)
	h.Press(ebiten.KeyEnter)
	h.Want("Not with "+twists.Peaceful.Name, twists.Contradiction(twists.Peaceful, twists.Hunger))
	if len(m.Setup().Twists) != 1 {
		t.Errorf("it has %v", m.Setup().Twists)
	}
}

func TestAnotherModeKeepsOnlyThePlayersOwnTwists(t *testing.T) {
	_, m := inMixer(t, match.Default(modes.Gourmet).With(twists.Wrap))
	m.ChangeMode(modes.Gourmet, modes.Pocket)
	if got, want := m.Setup().Key(), match.Default(modes.Pocket).With(twists.Wrap).Key(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASurpriseCanBePlayed(t *testing.T) {
	h, m := inMixer(t, match.Default(modes.Gourmet))
	for range 30 {
		if h.Press(ebiten.KeyR); len(m.Setup().Twists) != len(modes.Gourmet.Twists)+3 || m.PreviewErr() != nil {
			t.Fatalf("%s: %v", m.Setup().Key(), m.PreviewErr())
		}
	}
}

func TestAMixWithNoRoomIsNeitherPlayedNorSaved(t *testing.T) {
	setup := match.Default(modes.Pocket)
	setup.Seats = match.Seats(1, slices.Repeat([]string{"easy"}, 200)...)
	h, m := inMixer(t, setup)
	if h.Press(ebiten.KeyP, ebiten.KeyS); h.Top() != m || h.Frame.Modal() {
		t.Errorf("it went on to: %s", h.Text())
	}
	h.Want("no room")
}

func TestASavedMixJoinsTheModesAndIsReplacedOnlyOnAYes(t *testing.T) {
	h, m := inMixer(t, match.Default(modes.Single).With(twists.Wrap))
	saveAs := func(name string) {
		h.Press(ebiten.KeyS)
		h.Type(name)
		h.Press(ebiten.KeyEnter)
	}
	saveAs("Zen")
	h.Want("A built-in mode has that name.", "Name your mode")
	h.Press(ebiten.KeyEscape)
	saveAs("My mix")
	first := m.Setup().Key()

	h.Press(ebiten.KeyR)
	saveAs("My mix")
	h.Want("Replace the saved mode “My mix”?")
	h.Press(ebiten.KeyEnter)
	if saved, _ := mix.List(h.Store); len(saved) != 1 || saved[0].Setup.Key() != first {
		t.Fatalf("after Cancel the folder has %v", saved)
	}
	saveAs("My mix")
	h.Click("Replace")

	h.Home()
	h.Press(ebiten.KeyG, ebiten.KeyEnd, ebiten.KeyEnter)
	if got := h.Playing().Setup().Key(); got != m.Setup().Key() || got == first || !strings.Contains(got, "My mix") {
		t.Errorf("started %q, want %q", got, m.Setup().Key())
	}
}

func TestEveryRowOfTheMixerFits(t *testing.T) {
	for _, picked := range [][]twists.Twist{{twists.Peaceful}, twists.All()} {
		h, m := inMixer(t, match.Default(modes.Single).With(picked...))
		for _, rows := range m.RowCounts() {
			for range rows {
				h.WantFits()
				h.Press(ebiten.KeyArrowDown)
			}
			h.Press(ebiten.KeyTab)
		}
	}
}

func TestADroppedModeOpens(t *testing.T) {
	h := scenetest.New(t)
	h.DropFile("bad.toml", "version = 1\nmode = 'singel'\n")
	h.Want("bad.toml:2", "Quit")
	h.DropFile("Gift.TOML", "version = 1\nmode = 'pocket'\ntwists = ['wrap']\n")
	h.Press(ebiten.KeyP)
	if setup := h.Playing().Setup(); setup.Mode != "pocket" || setup.Title != "Gift" || len(setup.Twists) != 1 {
		t.Errorf("started %s", setup.Key())
	}
}
