package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/mix"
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
	h.press(ebiten.KeyG)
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
