package play_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestARoundWaitsForTheFirstDirectionAndSaysWhoIsWho(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Multi))
	h.Press(ebiten.KeyEnter, ebiten.KeyI)
	h.Wait(2 * time.Second)
	h.Want("Press a direction to start", "Player 1", "W A S D", "Player 2", "↑ ← ↓ →")
	h.WantFits()
	w := h.Playing().World()
	if w.Round.Step != 0 {
		t.Fatalf("at step %d with no direction pressed", w.Round.Step)
	}
	h.Send(controls.Press(ebiten.KeyW, ebiten.KeyArrowDown))
	if green, red := w.Players[0].Snake.Heading(), w.Players[1].Snake.Heading(); green != components.Up || red != components.Down {
		t.Errorf("in the tick of the keys they head %v and %v, want up and down", green, red)
	}
}

func TestFastTurns(t *testing.T) {
	for name, c := range map[string]struct {
		ticks [][]ebiten.Key
		want  components.Position // two steps on from (6,5)
	}{
		"a U-turn":                 {[][]ebiten.Key{{ebiten.KeyArrowUp}, {ebiten.KeyArrowLeft}}, components.Position{X: 5, Y: 4}},
		"a U-turn in one frame":    {[][]ebiten.Key{{ebiten.KeyArrowLeft, ebiten.KeyArrowUp}}, components.Position{X: 5, Y: 4}},
		"a lane in one frame":      {[][]ebiten.Key{{ebiten.KeyArrowRight, ebiten.KeyArrowUp}}, components.Position{X: 7, Y: 4}},
		"down, left, right":        {[][]ebiten.Key{{ebiten.KeyArrowDown}, {ebiten.KeyArrowLeft}, {ebiten.KeyArrowRight}}, components.Position{X: 5, Y: 6}},
		"WASD mixed with an arrow": {[][]ebiten.Key{{ebiten.KeyS}, {ebiten.KeyArrowRight}}, components.Position{X: 7, Y: 6}},
	} {
		t.Run(name, func(t *testing.T) {
			h := scenetest.InRound(t, match.Default(modes.Single))
			h.Press(ebiten.KeyArrowRight)
			for _, keys := range c.ticks {
				h.Send(controls.Input{Pressed: keys}) // taps too short to be held
			}
			if h.UntilStep(3); h.Head() != c.want {
				t.Errorf("head at %v, want %v", h.Head(), c.want)
			}
		})
	}
}

func TestTheEyesAnswerAKeyBeforeTheStep(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Gourmet))
	h.Press(ebiten.KeyArrowRight, ebiten.KeyArrowDown)
	if p := h.Playing(); p.World().Round.Step != 1 || p.Frame().Intents[0] != components.Down {
		t.Errorf("at step %d it looks %v", p.World().Round.Step, p.Frame().Intents[0])
	}
}

func TestThePaceIsTheSameOnAnyDisplay(t *testing.T) {
	for _, speed := range []int{8, 60} {
		for _, hertz := range []int{30, 60, 144} {
			setup := match.Default(modes.Single).With(twists.Wrap)
			setup.Speed = speed
			h := scenetest.InRound(t, setup)
			h.TickEvery = (time.Second + time.Microsecond) / time.Duration(hertz)
			h.Send(controls.Press(ebiten.KeyArrowRight))
			h.Wait(10 * time.Second)
			if steps := h.Playing().World().Round.Step - 1; steps != 10*speed {
				t.Errorf("%d steps in 10 s at speed %d and %d Hz", steps, speed, hertz)
			}
		}
	}
}

func TestAStallMakesNoUnseenMoves(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single))
	h.Press(ebiten.KeyArrowRight)
	h.Tick(controls.Input{}, h.Now.Add(900*time.Millisecond), h.Size)
	h.Wait(50 * time.Millisecond)
	if step := h.Playing().World().Round.Step; step != 1 {
		t.Errorf("at step %d after a stall in step 1", step)
	}
}

func TestACrashWaitsBrieflyForALonePlayersLateTurn(t *testing.T) {
	for late, survives := range map[time.Duration]bool{40 * time.Millisecond: true, 110 * time.Millisecond: false} {
		h := scenetest.InRound(t, match.Default(modes.Single))
		h.Press(ebiten.KeyArrowRight)
		h.UntilStep(26)
		h.Wait(time.Second/8 + late)
		h.Press(ebiten.KeyArrowDown)
		if w := h.Playing().World(); w.Round.Step != 27 || w.Round.Over() == survives {
			t.Errorf("a turn %v late: step %d, outcome %s", late, w.Round.Step, w.Round.Outcome)
		}
	}
}

func TestAPauseLeaksNothing(t *testing.T) {
	for _, key := range []ebiten.Key{ebiten.KeyEscape, ebiten.KeyP, ebiten.KeySpace} {
		h := scenetest.InRound(t, match.Default(modes.Single))
		h.Press(ebiten.KeyArrowRight, key, ebiten.KeyArrowUp, ebiten.KeyArrowDown)
		h.Wait(5 * time.Second)
		h.Want("Paused", "Resume", "Restart", "Menu", "Quit")
		h.WantFits()

		h.Press(key)
		h.Wait(play.CountTime)
		h.Press(key) // during the countdown
		h.Wait(5 * time.Second)
		h.Press(key)
		h.Wait((play.Counts - 1) * play.CountTime)
		w := h.Playing().World()
		if w.Round.Step != 1 {
			t.Fatalf("%v: at step %d before the countdown has ended", key, w.Round.Step)
		}
		h.Wait(play.CountTime + time.Second)
		if w.Round.Step != 9 || h.Head().Y != 5 {
			t.Errorf("%v: at step %d on %v a second after resuming", key, w.Round.Step, h.Head())
		}
	}
}

func TestBeingAwayPauses(t *testing.T) {
	for _, away := range []controls.Input{{FocusLost: true}, {Unplugged: []controls.Device{controls.Gamepad(0)}}} {
		h := scenetest.InRound(t, match.Default(modes.Single))
		h.Pad(controls.PadDown)
		h.Input(away)
		h.Want("Paused")
	}
}

func TestGamepadsJoinARoundByPressingAButton(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Multi))
	h.Input(controls.PressPad(4, controls.PadA), controls.PressPad(2, controls.PadUp))
	w := h.Playing().World()
	if green, red := w.Players[0].Snake.Heading(), w.Players[1].Snake.Heading(); green != components.Right || red != components.Up {
		t.Errorf("they head %v and %v, want the second pad to steer the second snake", green, red)
	}
}

func TestAClickSteersALonePlayer(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single))
	h.Input(controls.Click(h.Size.Div(2)))
	if h.UntilStep(2); h.Head() != (components.Position{X: 5, Y: 7}) {
		t.Errorf("head at %v after a click below it", h.Head())
	}
}

func TestTheResultIgnoresMashingAndThenRestartsOnOneKey(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single))
	h.EatFirstRaspberry()
	first := h.Playing()
	h.Until(first.World().Round.Over)
	for end := h.Now.Add(500 * time.Millisecond); h.Now.Before(end); {
		h.Press(ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyR)
	}
	if h.Playing() != first {
		t.Fatal("a key that was meant for the snake chose something")
	}
	h.UntilResult()
	h.Want("Game over", "Hit the wall", "New best!", "Length 4")
	h.WantFits()
	h.Press(ebiten.KeyEnter)
	h.Want("Press a direction to start", "Best 1")
}

func TestARestartIsAFreshRound(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Gourmet))
	h.Playing().World().Players[0].Score.Points = 900
	h.Press(ebiten.KeyArrowUp)
	h.UntilResult()
	h.Press(ebiten.KeyR)
	again := h.Playing()
	fresh, err := match.New(again.Setup(), nil)
	if err != nil || again.Recorder.Match.Hash() != fresh.Hash() || again.World().Beat.Interval != time.Second/2 {
		t.Errorf("the restarted round differs from a fresh one (%v)", err)
	}
}

func TestARoundThatIsLeftCounts(t *testing.T) {
	setup := match.Default(modes.Single)
	h := scenetest.InRound(t, setup)
	h.EatFirstRaspberry()
	h.Close()
	if scores := h.Store.Scores(setup.Key()); len(scores) != 1 || scores[0].Points != 1 || scores[0].Length != 4 {
		t.Errorf("scores %+v", scores)
	}
}

func TestMultiGoesOnAfterDeathsAndEndsWhenThePlayersStop(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Multi))
	w := h.Playing().World()
	w.Players[1].Score.Points = 500
	h.Press(ebiten.KeyArrowRight)
	h.Until(func() bool { return w.Players[0].Life.Deaths > 1 && w.Players[1].Life.Deaths > 1 })
	h.Press(ebiten.KeyEscape)
	h.Click("End the round")
	h.Want("Player 2 wins", "Play again")
	h.WantFits()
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
	h := scenetest.New(t)
	for _, setup := range setups {
		if setup.Check() != nil {
			continue
		}
		h.ShowRound(setup)
		h.WantFits()
		h.Playing().Finish()
		h.Send(controls.Input{})
		h.WantFits()
		h.Home()
	}
}

func TestARoundWithNoRoomSaysSo(t *testing.T) {
	setup := match.Default(modes.Multi)
	setup.Board, setup.Seats = components.Size{Width: 4, Height: 4}, match.Seats(1, strings.Fields(strings.Repeat("easy ", 20))...)
	h := scenetest.InRound(t, setup)
	h.Want("no room for 21 snakes")
	h.WantFits()
}

func TestTheClickThatFocusesTheWindowDoesNothingElse(t *testing.T) {
	gained := controls.Input{FocusGained: true}
	for order, inputs := range map[string]func(click controls.Input) []controls.Input{
		"focus first": func(click controls.Input) []controls.Input { return []controls.Input{gained, click} },
		"click first": func(click controls.Input) []controls.Input { return []controls.Input{click, gained} },
		"together": func(click controls.Input) []controls.Input {
			click.FocusGained = true
			return []controls.Input{click}
		},
	} {
		h := scenetest.New(t)
		h.Press(ebiten.KeyDigit1, ebiten.KeyArrowDown)
		round := h.Playing()
		h.Input(controls.Input{FocusLost: true})
		h.Input(inputs(controls.Click(h.Find("Restart")))...)
		if h.Playing() != round || round.MenuFocus() != 0 {
			t.Fatalf("%s: the click reached the pause", order)
		}
		h.Wait(time.Second)
		if h.Click("Restart"); h.Playing() == round {
			t.Errorf("%s: the next click did nothing", order)
		}
	}
}
