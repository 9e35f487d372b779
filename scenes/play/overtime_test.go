package play_test

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/match"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/systems"
	"snake/systems/modes"
)

func cyclesFor(people int) match.Setup {
	setup := match.Default(modes.LightCycles)
	setup.Seats = match.Seats(people, "normal", "normal", "normal")
	return setup
}

func untilPeopleAreOut(h *scenetest.Harness) {
	h.Until(func() bool {
		_, out := systems.PeopleOut(h.Playing().World())
		return out
	})
}

func TestARoundWaitsForEverybodyAndCountsDown(t *testing.T) {
	h := scenetest.InRound(t, cyclesFor(2))
	round := h.Playing()
	h.Press(ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD)
	h.Wait(5 * time.Second)
	h.Want("Ready", "Press a direction when ready")
	h.WantFits()
	h.Press(ebiten.KeyArrowUp)
	if round.Phase() != play.Counting || round.World().Round.Step != 0 || len(round.People.Gathered()) > 0 {
		t.Fatalf("phase %d at step %d; turns wait: %v", round.Phase(), round.World().Round.Step, len(round.People.Gathered()) > 0)
	}
	h.UntilStep(1)
}

func TestWhenBothPeopleCrashTheRoundHasAWinnerAndAnOrder(t *testing.T) {
	var hashes []uint64
	for _, skip := range []bool{false, true} {
		h := scenetest.InRound(t, cyclesFor(2))
		h.Press(ebiten.KeyW, ebiten.KeyArrowUp)
		untilPeopleAreOut(h)
		out, m := h.Now, h.Playing().Recorder.Match
		h.Wait(play.ResultDelay + 50*time.Millisecond)
		h.Want("Skip to the end")
		h.WantFits()
		if skip {
			h.Press(ebiten.KeyEnter)
		}
		h.UntilResult()
		h.Want("wins", "Last snake standing")
		if standings := m.Standings(); m.Rank(standings[1]) != 2 || m.Rank(standings[2]) != 3 || !skip && h.Now.Sub(out) > 11*time.Second {
			t.Errorf("places %d and %d, after %s", m.Rank(standings[1]), m.Rank(standings[2]), h.Now.Sub(out))
		}
		hashes = append(hashes, m.Hash())
	}
	if hashes[0] != hashes[1] {
		t.Error("skipping changed the outcome")
	}
}

func TestALonePersonsTimeAndRewindGoByTheirOwnCrash(t *testing.T) {
	h := scenetest.InRound(t, cyclesFor(1))
	round := h.Playing()
	h.Press(ebiten.KeyW)
	untilPeopleAreOut(h)
	crash := *round.World().Round
	h.UntilResult()
	if got := round.Recorder.Match.Lasted(round.World().Players[0]); got != crash.Elapsed || round.World().Round.Step == crash.Step {
		t.Errorf("lasted %s, not %s", got, crash.Elapsed)
	}
	h.Want("Watch the crash")
	h.Press(ebiten.KeyB)
	h.Until(func() bool { _, ok := h.Top().(play.Scene); return ok })
	if w := h.Playing().World(); w.Round.Step >= crash.Step || w.Players[0].Life.Out() {
		t.Errorf("went back to step %d, and the crash was at %d", w.Round.Step, crash.Step)
	}
}
