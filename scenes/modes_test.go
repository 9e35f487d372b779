package scenes

import (
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/mix"
	"snake/internal/store"
	"snake/systems/modes"
)

func TestTheModeListPlaysEveryModeOfTheCatalogue(t *testing.T) {
	h := newHarness(t)
	h.press(ebiten.KeyG)
	list := h.top().(*modeList)
	for _, mode := range modes.All() {
		h.want(mode.Name)
		h.wantFits()
		if err := list.showcase.preview.err; err != nil {
			t.Errorf("%s has no picture: %v", mode.ID, err)
		}
		h.press(ebiten.KeyEnter)
		if got, want := h.playing().setup().Key(), mix.Default(mode, h.Now).Key(); got != want {
			t.Errorf("started %q, want %q", got, want)
		}
		h.Pop()
		h.press(ebiten.KeyArrowDown)
	}
}

func TestTheModeAndTheSpeedAreRemembered(t *testing.T) {
	h := newHarness(t)
	h.ChangeSettings(func(s *store.Settings) { s.Speed = 12 })
	h.press(ebiten.KeyG, keyDown, keyDown, keyDown, keyDown, keyDown)
	h.click("20")
	h.click("Pocket")
	h.close()

	h = harnessIn(t, h.dir)
	h.press(ebiten.KeyG, ebiten.KeyEnter)
	if setup := h.playing().setup(); setup.Mode != "pocket" || setup.Speed != 20 {
		t.Errorf("started %s", setup.Key())
	}
	for _, mode := range []modes.Mode{modes.Gourmet, modes.Daily} {
		if o := offerOf(h.App, mode); o.usual != 0 || o.setup.Speed != mix.Default(mode, h.Now).Speed {
			t.Errorf("%s took the chosen speed", mode.ID)
		}
	}
}

func TestABrokenSavedModeShowsItsMistakeAndCanBeDeleted(t *testing.T) {
	h := newHarness(t)
	writeFile(t, h.Store.Path("modes/oops.toml"), "version = 1\nmode = 'single'\ntwists = ['warp']\n")
	h.press(ebiten.KeyG, ebiten.KeyEnd, ebiten.KeyEnter)
	h.want("Game modes", "oops.toml:3", "wrap")
	h.wantFits()

	h.press(ebiten.KeyDelete)
	h.click("Delete")
	if saved, err := mix.List(h.Store); len(saved) != 0 || err != nil || h.shows("Your modes") {
		t.Errorf("%v and %v remain, on: %s", saved, err, h.screen())
	}
}

func TestADroppedModeOpens(t *testing.T) {
	h := newHarness(t)
	h.dropFile("bad.toml", "version = 1\nmode = 'singel'\n")
	h.want("bad.toml:2", "Quit")
	h.dropFile("Gift.TOML", "version = 1\nmode = 'pocket'\ntwists = ['wrap']\n")
	h.press(ebiten.KeyP)
	if setup := h.playing().setup(); setup.Mode != "pocket" || setup.Title != "Gift" || len(setup.Twists) != 1 {
		t.Errorf("started %s", setup.Key())
	}
}

func TestALevelIsOfferedInEverySavedModeThatCanBeRead(t *testing.T) {
	h := newHarness(t)
	writeFile(t, h.Store.Path("modes/fine.toml"), "version = 1\nmode = 'pocket'\n")
	writeFile(t, h.Store.Path("modes/oops.toml"), "version = 1\nmode = 'singel'\n")
	h.show(newLevels(h.App))
	h.press(keyLeft)
	h.want("Mode: fine")
	h.press(keyRight)
	h.want("Mode: Single player")
}

// speedOf starts a mode from the list of modes, and gives the round's speed.
func (h *harness) speedOf(mode modes.Mode) int {
	h.t.Helper()
	h.Home()
	h.press(ebiten.KeyG)
	h.click(mode.Name)
	return h.playing().setup().Speed
}

func TestEachModeKeepsItsOwnSpeed(t *testing.T) {
	for name, choose := range map[string]func(*harness){
		"in the menu": func(h *harness) { h.click("20") },
		"in the options": func(h *harness) {
			h.press(ebiten.KeyO, keyDown, keyDown, keyRight, keyRight)
		},
		"in a pause": func(h *harness) {
			h.press(ebiten.KeyDigit1, ebiten.KeyEscape, ebiten.KeyO, keyDown, keyDown, keyRight, keyRight)
		},
	} {
		h := newHarness(t)
		choose(h)
		h.close()
		h = harnessIn(t, h.dir)
		if speed := h.speedOf(modes.Single); speed != 20 {
			t.Errorf("chosen %s, Single player is at %d", name, speed)
		}
		for _, mode := range []modes.Mode{modes.Zen, modes.Arcade, modes.Sprint} {
			if speed := h.speedOf(mode); speed != mode.Speed {
				t.Errorf("chosen %s, %s is at %d", name, mode.ID, speed)
			}
		}
	}
}

func TestAPauseChangesTheSpeedOfItsOwnMode(t *testing.T) {
	h := newHarness(t)
	h.speedOf(modes.Zen)
	h.press(ebiten.KeyEscape, ebiten.KeyO, keyDown, keyDown, keyRight, ebiten.KeyEscape, ebiten.KeyR)
	if zen, sprint := h.playing().setup().Speed, h.speedOf(modes.Sprint); zen != 8 || sprint != modes.Sprint.Speed {
		t.Errorf("Zen is at %d and Sprint at %d", zen, sprint)
	}
}

func TestASpeedForAllModesHoldsUntilAModeIsGivenItsOwn(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "settings.toml"), "version = 1\nlast.speed = 12\n")
	h := harnessIn(t, dir)
	h.click("8")
	if single, zen := h.speedOf(modes.Single), h.speedOf(modes.Zen); single != 8 || zen != 12 {
		t.Errorf("Single player is at %d and Zen at %d", single, zen)
	}
}
