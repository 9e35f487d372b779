package gallery_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	exhibits "snake/internal/gallery"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/scenes/gallery"
	"snake/scenes/scenetest"
	"snake/scenes/words"
	"snake/systems/modes"
	"snake/systems/twists"
)

func inGallery(t *testing.T) (*scenetest.Harness, *gallery.Gallery) {
	h := scenetest.New(t)
	h.Click("Twist gallery")
	return h, h.Top().(*gallery.Gallery)
}

func inGalleryOn(t *testing.T, setup match.Setup) (*scenetest.Harness, *gallery.Gallery) {
	h := scenetest.New(t)
	g := gallery.NewOn(h.App, h.Rounds, setup)
	h.Show(g)
	return h, g
}

// focusTwist moves on to a twist's tile.
func focusTwist(h *scenetest.Harness, g *gallery.Gallery, twist twists.Twist) {
	h.T.Helper()
	for range twists.All() {
		if h.Press(ebiten.KeyArrowRight); g.Focused().ID == twist.ID {
			return
		}
	}
	h.T.Fatalf("no tile for %s", twist.ID)
}

func wantPlaying(h *scenetest.Harness, want match.Setup) {
	h.T.Helper()
	if got := h.Playing().Setup().Key(); got != want.Key() {
		h.T.Errorf("started %q, want %q", got, want.Key())
	}
}

func TestEveryTwistFitsHasAPictureAndIsOnePressFromBeingPlayed(t *testing.T) {
	h, g := inGallery(t)
	for _, twist := range exhibits.Twists() {
		h.Want(twist.Name, twist.About)
		if h.WantFits(); g.PreviewErr() != nil {
			t.Errorf("%s has no picture: %v", twist.ID, g.PreviewErr())
		}
		h.Press(ebiten.KeyEnter)
		wantPlaying(h, exhibits.Setup(twist))
		h.Pop()
		h.Press(ebiten.KeyArrowRight)
	}
}

func TestTickedTwistsAreBlended(t *testing.T) {
	// The box is in the top right of a tile, and its name at the bottom.
	clickBox := func(h *scenetest.Harness, name string) { h.Input(controls.Click(h.Find(name).Add(image.Pt(28, -40)))) }
	for name, blend := range map[string]func(*scenetest.Harness){
		"keys": func(h *scenetest.Harness) {
			h.Press(ebiten.KeySpace, ebiten.KeyArrowRight, ebiten.KeySpace, ebiten.KeyEnter)
		},
		"gamepad": func(h *scenetest.Harness) { h.Pad(controls.PadX, controls.PadRight, controls.PadX, controls.PadA) },
		"mouse": func(h *scenetest.Harness) {
			clickBox(h, "Walls")
			h.Click("Portals")
			h.Click("Play")
		},
	} {
		t.Run(name, func(t *testing.T) {
			h, _ := inGallery(t)
			blend(h)
			wantPlaying(h, exhibits.Setup(twists.Portals, twists.Walls))
		})
	}
}

func TestAClickPlaysATwistOnceNothingIsTicked(t *testing.T) {
	h, _ := inGallery(t)
	h.Press(ebiten.KeyR, ebiten.KeyC)
	h.Click("Walls")
	wantPlaying(h, exhibits.Setup(twists.Walls))
}

func TestTheWheelReachesTheLastTiles(t *testing.T) {
	h, _ := inGallery(t)
	h.Input(controls.Input{Mouse: controls.Mouse{At: h.Find("Walls"), Wheel: -100}})
	h.Click("Survivor")
	wantPlaying(h, exhibits.Setup(twists.Survivor))
}

func TestSizeRaspberriesAndSpeedAreOnePressEachAndOutlastTheFocus(t *testing.T) {
	h, g := inGallery(t)
	h.Press(ebiten.KeyDigit1, ebiten.KeyDigit2)
	h.Click("20")
	focusTwist(h, g, twists.Mines)
	h.Press(ebiten.KeyEnter)
	want := exhibits.Setup(twists.Mines)
	want.Board, want.Raspberries, want.Speed = components.Size{Width: 26, Height: 23}, 3, 20
	wantPlaying(h, want)
}

func TestAGamepadChangesSizeRaspberriesAndSpeedInOnePressEach(t *testing.T) {
	h, g := inGallery(t)
	focusTwist(h, g, twists.Mines)
	h.Pad(controls.PadLeftTrigger, controls.PadRightTrigger, controls.PadRightStick)
	h.WantFits()
	h.Pad(controls.PadA)
	want := exhibits.Setup(twists.Mines)
	want.Board, want.Raspberries, want.Speed = components.Size{Width: 26, Height: 23}, 3, 12
	wantPlaying(h, want)
}

func TestTheSetupTabChangesEveryNumber(t *testing.T) {
	h, g := inGalleryOn(t, match.Default(modes.Single))
	focusTwist(h, g, twists.Timer)
	h.Pad(controls.PadX, controls.PadRightShoulder, controls.PadDown, controls.PadRight)
	h.Pad(controls.PadUp, controls.PadUp, controls.PadRight, controls.PadUp, controls.PadRight, controls.PadUp, controls.PadRight, controls.PadStart)

	seconds := twists.Timer.Params[0].Value
	want := match.Default(modes.Single).With(twists.Timer.With(seconds + 1))
	want.Board.Width++
	want.Seats = match.Seats(1, "hard")
	wantPlaying(h, want)
	if fresh, _ := twists.ByID("timer"); fresh.Params[0].Value != seconds {
		t.Error("the catalogue's own number changed")
	}
}

func TestAContradictionIsRefusedWithItsReason(t *testing.T) {
	h, g := inGalleryOn(t, match.Default(modes.Single).With(twists.Peaceful))
	focusTwist(h, g, twists.Hunger)
	h.Press(ebiten.KeySpace)
	h.Want("Not with "+twists.Peaceful.Name, twists.Contradiction(twists.Peaceful, twists.Hunger))
	if len(g.Setup().Twists) != 1 {
		t.Errorf("it has %v", g.Setup().Twists)
	}
}

func TestAnotherModeKeepsOnlyThePlayersOwnTwists(t *testing.T) {
	_, g := inGalleryOn(t, match.Default(modes.Gourmet).With(twists.Wrap))
	g.ChangeMode(modes.Pocket)
	if got, want := g.Setup().Key(), match.Default(modes.Pocket).With(twists.Wrap).Key(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASurpriseCanBePlayed(t *testing.T) {
	h, g := inGalleryOn(t, match.Default(modes.Gourmet))
	for range 30 {
		if h.Press(ebiten.KeyR); len(g.Setup().Twists) != len(modes.Gourmet.Twists)+3 || g.PreviewErr() != nil {
			t.Fatalf("%s: %v", g.Setup().Key(), g.PreviewErr())
		}
	}
}

func TestAMixWithNoRoomIsNeitherPlayedNorSaved(t *testing.T) {
	setup := match.Default(modes.Pocket)
	setup.Seats = match.Seats(1, slices.Repeat([]string{"easy"}, 200)...)
	h, g := inGalleryOn(t, setup)
	if h.Press(ebiten.KeyP, ebiten.KeyS); h.Top() != g || h.Frame.Modal() {
		t.Errorf("it went on to: %s", h.Text())
	}
	h.Want("no room")
}

func TestASavedMixJoinsTheModesAndIsReplacedOnlyOnAYes(t *testing.T) {
	h, g := inGalleryOn(t, match.Default(modes.Single).With(twists.Wrap))
	saveAs := func(name string) {
		h.Press(ebiten.KeyS)
		h.Type(name)
		h.Press(ebiten.KeyEnter)
	}
	saveAs("Zen")
	h.Want("A built-in mode has that name.", "Name your mode")
	h.Press(ebiten.KeyEscape)
	saveAs("My mix")
	first := g.Setup().Key()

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
	if got := h.Playing().Setup().Key(); got != g.Setup().Key() || got == first || !strings.Contains(got, "My mix") {
		t.Errorf("started %q, want %q", got, g.Setup().Key())
	}
}

func TestBothTabsFitWithTwistsTicked(t *testing.T) {
	for _, picked := range [][]twists.Twist{{twists.Peaceful}, twists.All()} {
		h, g := inGalleryOn(t, match.Default(modes.Single).With(picked...))
		for range twists.All() {
			h.WantFits()
			h.Press(ebiten.KeyArrowRight)
		}
		h.Press(ebiten.KeyTab)
		for range g.SetupRows() {
			h.WantFits()
			h.Press(ebiten.KeyArrowDown)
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

func TestTheCaptionNamesASurprise(t *testing.T) {
	h, g := inGallery(t)
	names := func() string { return words.TwistNames(match.Setup{Twists: g.Ticked()}) }
	for range 30 {
		h.Press(ebiten.KeyR)
		h.Find(names())
		if twists.Index(g.Ticked(), g.Focused()) < 0 {
			t.Fatalf("%s has the focus in %s", g.Focused().ID, g.Setup().Key())
		}
	}
	if h.Press(ebiten.KeyArrowRight); h.Shows(names()) {
		t.Errorf("the caption does not follow the focus again: %s", h.Text())
	}
}

func TestABlendIsMadeSavedAndPlayedByTouch(t *testing.T) {
	h, g := inGallery(t)
	keyboard := h.UsePhone()
	if h.Tap("Wrap"); h.Top() != g || g.Focused().ID != twists.Wrap.ID {
		t.Fatalf("the first tap led to: %s", h.Text())
	}
	h.Want("Lock and key")
	h.Tap("Board")
	h.Tap("20×17")
	h.Want("For medals")
	h.WantFits()
	h.Tap("Twists")
	h.Tap("Tick to blend")
	h.ScrollTo("Bonus", image.Pt(100, 760))
	h.Tap("Bonus")
	h.Tap("Board")
	h.WantFits()
	h.Tap("12")
	h.Tap("Save")
	keyboard.Text = "Thumbs"
	h.Send(controls.Input{})
	h.Tap("OK")
	h.Want("Thumbs is now among")
	h.Tap("Play")
	if got := h.Playing().Setup(); got.Title != "Thumbs" || got.Speed != 12 || len(got.Twists) != 2 || twists.Index(got.Twists, twists.Bonus) < 0 {
		t.Errorf("started %s", got.Key())
	}
}
