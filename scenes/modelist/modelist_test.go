package modelist_test

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/store"
	"snake/scenes/modelist"
	"snake/scenes/preview"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

func TestTheModeListPlaysEveryModeOfTheCatalogue(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyG)
	list := h.Top().(*modelist.List)
	for _, mode := range modes.All() {
		h.Want(mode.Name)
		h.WantFits()
		if err := list.PreviewErr(); err != nil {
			t.Errorf("%s has no picture: %v", mode.ID, err)
		}
		h.Press(ebiten.KeyEnter)
		if got, want := h.Playing().Setup().Key(), mix.Default(mode, h.Now).Key(); got != want {
			t.Errorf("started %q, want %q", got, want)
		}
		h.Pop()
		h.Press(ebiten.KeyArrowDown)
	}
}

func TestTheModeAndTheSpeedAreRemembered(t *testing.T) {
	h := scenetest.New(t)
	h.ChangeSettings(func(s *store.Settings) { s.Speed = 12 })
	h.Press(ebiten.KeyG, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown)
	h.Click("20")
	h.Click("Pocket")
	h = h.Relaunch()
	h.Press(ebiten.KeyG, ebiten.KeyEnter)
	if setup := h.Playing().Setup(); setup.Mode != "pocket" || setup.Speed != 20 {
		t.Errorf("started %s", setup.Key())
	}
	for _, mode := range []modes.Mode{modes.Gourmet, modes.Daily} {
		if o := preview.OfferOf(h.App, mode); o.UsualSpeed != 0 || o.Setup.Speed != mix.Default(mode, h.Now).Speed {
			t.Errorf("%s took the chosen speed", mode.ID)
		}
	}
}

func TestABrokenSavedModeShowsItsMistakeAndCanBeDeleted(t *testing.T) {
	h := scenetest.New(t)
	scenetest.WriteFile(t, h.Store.Path("modes/oops.toml"), "version = 1\nmode = 'single'\ntwists = ['warp']\n")
	h.Press(ebiten.KeyG, ebiten.KeyEnd, ebiten.KeyEnter)
	h.Want("Game modes", "oops.toml:3", "wrap")
	h.WantFits()

	h.Press(ebiten.KeyDelete)
	h.Click("Delete")
	if saved, err := mix.List(h.Store); len(saved) != 0 || err != nil || h.Shows("Your modes") {
		t.Errorf("%v and %v remain, on: %s", saved, err, h.Text())
	}
}

// speedOf starts a mode from the list of modes, and gives the round's speed.
func speedOf(h *scenetest.Harness, mode modes.Mode) int {
	h.T.Helper()
	h.Home()
	h.Press(ebiten.KeyG)
	h.Click(mode.Name)
	return h.Playing().Setup().Speed
}

func TestEachModeKeepsItsOwnSpeed(t *testing.T) {
	for name, choose := range map[string]func(*scenetest.Harness){
		"in the menu": func(h *scenetest.Harness) { h.Click("20") },
		"in the options": func(h *scenetest.Harness) {
			h.Press(ebiten.KeyO, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
		},
		"in a pause": func(h *scenetest.Harness) {
			h.Press(ebiten.KeyDigit1, ebiten.KeyEscape, ebiten.KeyO, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
		},
	} {
		h := scenetest.New(t)
		choose(h)
		h = h.Relaunch()
		if speed := speedOf(h, modes.Single); speed != 20 {
			t.Errorf("chosen %s, Single player is at %d", name, speed)
		}
		for _, mode := range []modes.Mode{modes.Zen, modes.Arcade, modes.Sprint} {
			if speed := speedOf(h, mode); speed != mode.Speed {
				t.Errorf("chosen %s, %s is at %d", name, mode.ID, speed)
			}
		}
	}
}

func TestAPauseChangesTheSpeedOfItsOwnMode(t *testing.T) {
	h := scenetest.New(t)
	speedOf(h, modes.Zen)
	h.Press(ebiten.KeyEscape, ebiten.KeyO, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyEscape, ebiten.KeyR)
	if zen, sprint := h.Playing().Setup().Speed, speedOf(h, modes.Sprint); zen != 8 || sprint != modes.Sprint.Speed {
		t.Errorf("Zen is at %d and Sprint at %d", zen, sprint)
	}
}

func TestASpeedForAllModesHoldsUntilAModeIsGivenItsOwn(t *testing.T) {
	dir := t.TempDir()
	scenetest.WriteFile(t, filepath.Join(dir, "settings.toml"), "version = 1\nlast.speed = 12\n")
	h := scenetest.NewIn(t, dir)
	h.Click("8")
	if single, zen := speedOf(h, modes.Single), speedOf(h, modes.Zen); single != 8 || zen != 12 {
		t.Errorf("Single player is at %d and Zen at %d", single, zen)
	}
}

func TestASavedModeIsLookedAtAndPlayedByTouch(t *testing.T) {
	h := scenetest.New(t)
	if _, err := mix.Save(h.Store, "Mine", match.Default(modes.Zen), false); err != nil {
		t.Fatal(err)
	}
	h.UsePhone()
	list := modelist.New(h.App, h.Rounds)
	h.Show(list)
	h.ScrollTo("Mine", image.Pt(100, 780))
	if h.Tap("Mine"); h.Top() != list {
		t.Fatalf("the first tap led to: %s", h.Text())
	}
	h.WantFits()
	h.Tap("Delete")
	h.WantFits()
	h.Tap("Cancel")
	if h.Tap("Play"); h.Playing().Setup().Title != "Mine" {
		t.Errorf("started %s", h.Playing().Setup().Key())
	}
}
