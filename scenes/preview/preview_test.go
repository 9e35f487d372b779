package preview_test

import (
	"slices"
	"testing"
	"time"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/store"
	"snake/scenes/preview"
	"snake/scenes/scenetest"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/modes"
)

// previewScreen is a screen with nothing but a preview.
type previewScreen struct {
	app     *shell.App
	preview *preview.Preview
}

func (s previewScreen) Update(f *ui.Frame) {
	s.preview.Show(f, s.app, f.Bounds(), match.Default(modes.Single))
}

func TestThePreviewRestsWhenLeftAloneAndWakesOnInput(t *testing.T) {
	h := scenetest.New(t)
	p := &preview.Preview{}
	h.Show(previewScreen{h.App, p})
	moves := func(during time.Duration) bool {
		before := p.Round().Hash()
		h.Wait(during)
		return p.Round().Hash() != before
	}
	if !moves(2*time.Second) || moves(10*time.Second) {
		t.Error("it should move for two seconds, and then not")
	}
	if h.Input(controls.Input{Mouse: controls.Mouse{Moved: true}}); !moves(time.Second) {
		t.Error("the mouse did not wake it")
	}
	if h.ChangeSettings(func(s *store.Settings) { s.ReducedMotion = true }); moves(time.Second) {
		t.Error("it moves with reduced motion")
	}
}

func TestThePreviewSeatsOnlyBuiltInBots(t *testing.T) {
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(1, "remote", "hard")
	h := scenetest.New(t)
	var p preview.Preview
	if p.Show(&h.Frame, h.App, h.Frame.Bounds(), setup); p.Err() != nil {
		t.Fatal(p.Err())
	}
	if got := p.Round().Setup.Seats; !slices.Equal(got, match.Seats(0, "normal", "normal", "hard")) || setup.Humans() != 1 {
		t.Errorf("it seats %v, and leaves the setup with %v", got, setup.Seats)
	}
}

func TestALargePreviewDoesNotHoldUpItsScreenAndGivesWayToTheNext(t *testing.T) {
	large := match.Default(modes.Single)
	large.Board.Width, large.Board.Height = match.MaxSide, match.MaxSide
	h := scenetest.New(t)
	var p preview.Preview
	for range 3 {
		p.Show(&h.Frame, h.App, h.Frame.Bounds(), large)
		if h.Now = h.Now.Add(h.TickEvery); !p.Making() {
			t.Fatal("the screen waited for it")
		}
	}
	if p.Show(&h.Frame, h.App, h.Frame.Bounds(), match.Default(modes.Multi)); p.Round().Setup.Mode != modes.Multi.ID {
		t.Errorf("it shows %s", p.Round().Setup.Mode)
	}
}
