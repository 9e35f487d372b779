package play_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/scenes/hud"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/scenes/ui"
	"snake/systems/modes"
	"snake/systems/twists"
)

var pauseButton = scenetest.Phone.Sub(image.Pt(36, 48))

func onPhone(t *testing.T, setup match.Setup) *scenetest.Harness {
	h := scenetest.InRound(t, setup)
	h.UsePhone()
	return h
}

func wantHeading(h *scenetest.Harness, slot int, want components.Direction) {
	h.T.Helper()
	if got := h.Playing().World().Players[slot].Snake.Heading(); got != want {
		h.T.Fatalf("player %d heads %v, want %v", slot+1, got, want)
	}
}

func TestARoundIsPlayedByTouch(t *testing.T) {
	h := onPhone(t, match.Default(modes.Single))
	h.Want("Swipe to start")
	h.Swipe(components.Right)
	h.UntilStep(10)
	h.Swipe(components.Down)
	h.UntilStep(21)
	h.WantFits()
	h.TapAt(pauseButton)
	h.Want("Paused")
	h.WantFits()
	h.Tap("Resume")
	h.UntilResult()
	h.Want("Game over", "Length 4")
	h.WantFits()
	h.Tap("Rewind")
	h.UntilShown("Practice")
	h.WantFits()
	h.UntilResult()
	h.Tap("Play again")
	h.Tap("Race your best")
	h.Want("The pale snake", "Tied with your best")
	h.WantFits()
}

func TestTwoLegsOfAStrokeWithinABeatMakeTwoTurns(t *testing.T) {
	h := onPhone(t, match.Default(modes.Single))
	h.Swipe(components.Right)
	h.UntilStep(4)
	h.Swipe(components.Down, components.Left)
	h.UntilStep(5)
	wantHeading(h, 0, components.Down)
	h.UntilStep(6)
	wantHeading(h, 0, components.Left)
}

func TestATapOnTheBoardTurnsNobody(t *testing.T) {
	h := onPhone(t, match.Default(modes.Single))
	onBoard := image.Pt(100, 400)
	h.TapAt(onBoard)
	h.Want("Swipe to start")
	h.Swipe(components.Right)
	h.TapAt(onBoard)
	h.UntilStep(4)
	wantHeading(h, 0, components.Right)
}

func TestAFingerFromBeforeTheCrashChoosesNoRow(t *testing.T) {
	h := onPhone(t, match.Default(modes.Single))
	h.Swipe(components.Up)
	h.UntilResult()
	row := h.Find("Menu")
	h.Tap("Play again")
	h.Swipe(components.Up)
	h.Finger(controls.Touch{Phase: controls.TouchBegan, At: row})
	h.UntilResult()
	h.Finger(controls.Touch{Phase: controls.TouchEnded, At: row})
	h.Wait(h.TickEvery)
	h.Want("Game over")
	if h.TapAt(row); h.Shows("Game over") {
		t.Error("a new tap did nothing")
	}
}

func TestOneThumbHoldsTheActionButtonWhileTheOtherSteers(t *testing.T) {
	h := onPhone(t, withAction(modes.Single))
	h.Swipe(components.Right)
	button := h.Find("Leap")
	h.Finger(controls.Touch{Finger: 1, Phase: controls.TouchBegan, At: button})
	h.Swipe(components.Down)
	if control, _ := nextStep(h, controls.Input{}); !control.Holding {
		t.Error("the button is not held")
	}
	wantHeading(h, 0, components.Down)

	h.Stroke(pauseButton)
	h.Finger(controls.Touch{Finger: 1, Phase: controls.TouchEnded, At: button}) // on a row of the pause
	h.Wait(h.TickEvery)
	h.Want("Paused")
}

func TestTwoPeopleHaveHalfOfTheScreenEach(t *testing.T) {
	for size, from := range map[image.Point][2]image.Point{{390, 844}: {{200, 600}, {200, 200}}, {844, 390}: {{200, 200}, {600, 200}}} {
		h := onPhone(t, match.Default(modes.Multi).With(twists.Wrap, twists.Timer))
		h.Size = size
		swipe := func(person, down int) { h.Stroke(from[person], from[person].Add(image.Pt(0, down))) }
		swipe(0, 40)
		h.Want("Player 1 swipes here", "Player 2 swipes here", "Ready", "Swipe when ready")
		swipe(1, 40)
		h.UntilStep(1)
		swipe(0, 40)
		swipe(1, -40)
		h.UntilStep(3)
		wantHeading(h, 0, components.Down)
		wantHeading(h, 1, components.Up)
		h.Press(ebiten.KeyA)
		h.UntilStep(5)
		wantHeading(h, 0, components.Left)
	}
}

func TestCellsCanBeReadInEveryModeOnAnyPhone(t *testing.T) {
	h := scenetest.New(t)
	for _, mode := range modes.All() {
		h.ShowRound(match.Default(mode))
		least := 10.0
		if h.Playing().Setup().Humans() > 1 {
			least = 9
		}
		for _, size := range []image.Point{scenetest.Phone, {844, 390}, ui.LeastUpright, ui.LeastSideways} {
			for _, density := range []int{2, 3} {
				var board hud.Board
				h.Frame.Run(controls.Input{Density: float64(density)}, h.Now.Add(time.Second), size.Mul(density), func(f *ui.Frame) {
					board = play.NewScreen(f, h.Playing()).Board()
				})
				if cell := board.Panes[0].Cell / float64(density); cell < least || mode.ID == modes.Single.ID && board.Follows() {
					t.Errorf("%s at %v, %dx: cells of %.1f, follows: %v", mode.ID, size, density, cell, board.Follows())
				}
			}
		}
		h.Home()
	}
}

func TestCrowdedRoundsFitAPhoneInEveryPhase(t *testing.T) {
	busy := []twists.Twist{twists.Boost, twists.Speedup, twists.Target, twists.Timer, twists.Hunger, twists.Mines}
	h := scenetest.New(t)
	h.UsePhone()
	for _, seats := range [][]match.Seat{match.Seats(1), match.Seats(2), match.Seats(1, slices.Repeat([]string{"easy"}, 7)...)} {
		for _, teams := range []int{0, 2, 4} {
			setup := match.Default(modes.Multi).With(busy...)
			if setup.Seats = seats; teams > len(seats) {
				continue
			} else if teams > 0 {
				setup = setup.With(twists.Teams.With(teams))
			}
			h.ShowRound(setup)
			h.Playing().World().Players[0].Score.Points = 18
			h.WantFits()
			h.TapAt(pauseButton)
			h.WantFits()
			h.Playing().Finish()
			h.UntilResult()
			h.WantFits()
			h.Home()
		}
	}
}
