package scenes

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

const (
	keyUp    = ebiten.KeyArrowUp
	keyRight = ebiten.KeyArrowRight
	keyDown  = ebiten.KeyArrowDown
	keyLeft  = ebiten.KeyArrowLeft
)

// playing is the round on top.
func (h *harness) playing() *play {
	h.t.Helper()
	switch scene := h.top().(type) {
	case single:
		return scene.play
	case multi:
		return scene.play
	}
	h.t.Fatalf("no round is up: %s", h.screen())
	return nil
}

// until plays ticks until something holds, for ten minutes of the game's time at most.
func (h *harness) until(done func() bool) {
	h.t.Helper()
	for end := h.Now.Add(10 * time.Minute); !done(); h.send(controls.Input{}) {
		if h.Now.After(end) {
			h.t.Fatalf("still waiting at: %s", h.screen())
		}
	}
}

func (h *harness) untilStep(step int) {
	h.t.Helper()
	w := h.playing().world()
	h.until(func() bool { return w.Round.Step >= step })
}

func (h *harness) untilResult() {
	h.t.Helper()
	h.until(h.playing().showsResult)
	h.wait(slideTime)
}

func (h *harness) head() components.Position { return h.playing().world().Snakes[0].Head.Position() }

// usualRound is as the menus open it, but keeps the setup's seed.
func usualRound(app *App, setup match.Setup) Scene {
	return roundScene(app, app.inOwnColor(setup), roundNotes{})
}

func inRound(t *testing.T, setup match.Setup) *harness {
	h := newHarness(t)
	h.show(usualRound(h.App, setup))
	return h
}

// eatFirstRaspberry plays single from its start to (15,15), and on into the bottom wall.
func (h *harness) eatFirstRaspberry() {
	h.press(keyRight)
	h.untilStep(10)
	h.press(keyDown)
	h.untilStep(21)
}

func TestARoundWaitsForTheFirstDirectionAndSaysWhoIsWho(t *testing.T) {
	h := inRound(t, match.Default(modes.Multi))
	h.press(ebiten.KeyEnter, ebiten.KeyI)
	h.wait(2 * time.Second)
	h.want("Press a direction to start", "Player 1", "W A S D", "Player 2", "↑ ← ↓ →")
	h.wantFits()
	w := h.playing().world()
	if w.Round.Step != 0 {
		t.Fatalf("at step %d with no direction pressed", w.Round.Step)
	}
	h.send(controls.Press(ebiten.KeyW, keyDown))
	if green, red := w.Players[0].Snake.Heading(), w.Players[1].Snake.Heading(); green != components.Up || red != components.Down {
		t.Errorf("in the tick of the keys they head %v and %v, want up and down", green, red)
	}
}

func TestFastTurns(t *testing.T) {
	for name, c := range map[string]struct {
		ticks [][]ebiten.Key
		want  components.Position // two steps on from (6,5)
	}{
		"a U-turn":                 {[][]ebiten.Key{{keyUp}, {keyLeft}}, components.Position{X: 5, Y: 4}},
		"a U-turn in one frame":    {[][]ebiten.Key{{keyLeft, keyUp}}, components.Position{X: 5, Y: 4}},
		"a lane in one frame":      {[][]ebiten.Key{{keyRight, keyUp}}, components.Position{X: 7, Y: 4}},
		"down, left, right":        {[][]ebiten.Key{{keyDown}, {keyLeft}, {keyRight}}, components.Position{X: 5, Y: 6}},
		"WASD mixed with an arrow": {[][]ebiten.Key{{ebiten.KeyS}, {keyRight}}, components.Position{X: 7, Y: 6}},
	} {
		t.Run(name, func(t *testing.T) {
			h := inRound(t, match.Default(modes.Single))
			h.press(keyRight)
			for _, keys := range c.ticks {
				h.send(controls.Input{Pressed: keys}) // taps too short to be held
			}
			if h.untilStep(3); h.head() != c.want {
				t.Errorf("head at %v, want %v", h.head(), c.want)
			}
		})
	}
}

func TestTheEyesAnswerAKeyBeforeTheStep(t *testing.T) {
	h := inRound(t, match.Default(modes.Gourmet))
	h.press(keyRight, keyDown)
	if p := h.playing(); p.world().Round.Step != 1 || p.frame().Intents[0] != components.Down {
		t.Errorf("at step %d it looks %v", p.world().Round.Step, p.frame().Intents[0])
	}
}

func TestThePaceIsTheSameOnAnyDisplay(t *testing.T) {
	for _, speed := range []int{8, 60} {
		for _, hertz := range []int{30, 60, 144} {
			setup := match.Default(modes.Single).With(twists.Wrap)
			setup.Speed = speed
			h := inRound(t, setup)
			h.every = (time.Second + time.Microsecond) / time.Duration(hertz)
			h.send(controls.Press(keyRight))
			h.wait(10 * time.Second)
			if steps := h.playing().world().Round.Step - 1; steps != 10*speed {
				t.Errorf("%d steps in 10 s at speed %d and %d Hz", steps, speed, hertz)
			}
		}
	}
}

func TestAStallMakesNoUnseenMoves(t *testing.T) {
	h := inRound(t, match.Default(modes.Single))
	h.press(keyRight)
	h.tick(controls.Input{}, h.Now.Add(900*time.Millisecond), h.size)
	h.wait(50 * time.Millisecond)
	if step := h.playing().world().Round.Step; step != 1 {
		t.Errorf("at step %d after a stall in step 1", step)
	}
}

func TestACrashWaitsBrieflyForALonePlayersLateTurn(t *testing.T) {
	for late, survives := range map[time.Duration]bool{40 * time.Millisecond: true, 110 * time.Millisecond: false} {
		h := inRound(t, match.Default(modes.Single))
		h.press(keyRight)
		h.untilStep(26)
		h.wait(time.Second/8 + late)
		h.press(keyDown)
		if w := h.playing().world(); w.Round.Step != 27 || w.Round.Over() == survives {
			t.Errorf("a turn %v late: step %d, outcome %s", late, w.Round.Step, w.Round.Outcome)
		}
	}
}

func TestAPauseLeaksNothing(t *testing.T) {
	for _, key := range []ebiten.Key{ebiten.KeyEscape, ebiten.KeyP, ebiten.KeySpace} {
		h := inRound(t, match.Default(modes.Single))
		h.press(keyRight, key, keyUp, keyDown)
		h.wait(5 * time.Second)
		h.want("Paused", "Resume", "Restart", "Menu", "Quit")
		h.wantFits()

		h.press(key)
		h.wait(countTime)
		h.press(key) // during the countdown
		h.wait(5 * time.Second)
		h.press(key)
		h.wait((counts - 1) * countTime)
		w := h.playing().world()
		if w.Round.Step != 1 {
			t.Fatalf("%v: at step %d before the countdown has ended", key, w.Round.Step)
		}
		h.wait(countTime + time.Second)
		if w.Round.Step != 9 || h.head().Y != 5 {
			t.Errorf("%v: at step %d on %v a second after resuming", key, w.Round.Step, h.head())
		}
	}
}

func TestBeingAwayPauses(t *testing.T) {
	for _, away := range []controls.Input{{FocusLost: true}, {Unplugged: []controls.Device{controls.Gamepad(0)}}} {
		h := inRound(t, match.Default(modes.Single))
		h.pad(controls.PadDown)
		h.input(away)
		h.want("Paused")
	}
}

func TestGamepadsJoinARoundByPressingAButton(t *testing.T) {
	h := inRound(t, match.Default(modes.Multi))
	h.input(controls.PressPad(4, controls.PadA), controls.PressPad(2, controls.PadUp))
	w := h.playing().world()
	if green, red := w.Players[0].Snake.Heading(), w.Players[1].Snake.Heading(); green != components.Right || red != components.Up {
		t.Errorf("they head %v and %v, want the second pad to steer the second snake", green, red)
	}
}

func TestAClickSteersALonePlayer(t *testing.T) {
	h := inRound(t, match.Default(modes.Single))
	h.input(controls.Click(h.size.Div(2)))
	if h.untilStep(2); h.head() != (components.Position{X: 5, Y: 7}) {
		t.Errorf("head at %v after a click below it", h.head())
	}
}

func TestTheResultIgnoresMashingAndThenRestartsOnOneKey(t *testing.T) {
	h := inRound(t, match.Default(modes.Single))
	h.eatFirstRaspberry()
	first := h.playing()
	h.until(first.world().Round.Over)
	for end := h.Now.Add(500 * time.Millisecond); h.Now.Before(end); {
		h.press(keyDown, ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyR)
	}
	if h.playing() != first {
		t.Fatal("a key that was meant for the snake chose something")
	}
	h.untilResult()
	h.want("Game over", "Hit the wall", "New best!", "Length 4")
	h.wantFits()
	h.press(ebiten.KeyEnter)
	h.want("Press a direction to start", "Best 1")
}

func TestARestartIsAFreshRound(t *testing.T) {
	h := inRound(t, match.Default(modes.Gourmet))
	h.playing().world().Players[0].Score.Points = 900
	h.press(keyUp)
	h.untilResult()
	h.press(ebiten.KeyR)
	again := h.playing()
	fresh, err := match.New(again.setup(), nil)
	if err != nil || again.recorder.Match.Hash() != fresh.Hash() || again.world().Beat.Interval != time.Second/2 {
		t.Errorf("the restarted round differs from a fresh one (%v)", err)
	}
}

func TestARoundThatIsLeftCounts(t *testing.T) {
	setup := match.Default(modes.Single)
	h := inRound(t, setup)
	h.eatFirstRaspberry()
	h.close()
	if scores := h.Store.Scores(setup.Key()); len(scores) != 1 || scores[0].Points != 1 || scores[0].Length != 4 {
		t.Errorf("scores %+v", scores)
	}
}

func TestMultiGoesOnAfterDeathsAndEndsWhenThePlayersStop(t *testing.T) {
	h := inRound(t, match.Default(modes.Multi))
	w := h.playing().world()
	w.Players[1].Score.Points = 500
	h.press(keyRight)
	h.until(func() bool { return w.Players[0].Life.Deaths > 1 && w.Players[1].Life.Deaths > 1 })
	h.press(ebiten.KeyEscape)
	h.click("End the round")
	h.want("Player 2 wins", "Play again")
	h.wantFits()
}

func TestEveryModeFitsItsScreens(t *testing.T) {
	var setups []match.Setup
	for _, mode := range modes.All() {
		setups = append(setups, match.Default(mode))
	}
	for _, bots := range []int{1, 4, 20} {
		crowded := match.Default(modes.Multi)
		crowded.Seats = match.Seats(4, strings.Fields(strings.Repeat("normal ", bots))...)
		setups = append(setups, crowded)
	}
	for _, twist := range twists.All() {
		setups = append(setups, match.Default(modes.Gourmet).With(twist), match.Default(modes.Multi).With(twist))
	}
	h := newHarness(t)
	for _, setup := range setups {
		if setup.Check() != nil {
			continue
		}
		h.show(usualRound(h.App, setup))
		h.wantFits()
		h.playing().finish()
		h.send(controls.Input{})
		h.wantFits()
		h.Home()
	}
}

func TestARoundWithNoRoomSaysSo(t *testing.T) {
	setup := match.Default(modes.Multi)
	setup.Board, setup.Seats = components.Size{Width: 4, Height: 4}, match.Seats(1, strings.Fields(strings.Repeat("easy ", 20))...)
	h := inRound(t, setup)
	h.want("no room for 21 snakes")
}
