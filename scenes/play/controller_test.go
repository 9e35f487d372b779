package play_test

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/scenes/seats"
	"snake/scenes/ui"
	"snake/systems/modes"
)

// distant is a Controller whose commands come from elsewhere, as a network's would.
type distant struct {
	answered bool
	closed   int
}

func (d *distant) Ready(*components.World, time.Duration) bool { return d.answered }

func (d *distant) Commands(_ *components.World, commands []components.Command) []components.Command {
	d.answered = false
	return append(commands, components.Command{Player: 1, Direction: components.Down})
}

func (d *distant) Close(*components.World) { d.closed++ }

type bareScene struct{ *play.Loop }

func (s bareScene) Update(f *ui.Frame) { s.Tick(f.In) }

func TestAnyControllerSteersItsSeatAndHoldsTheStepUntilItIsReady(t *testing.T) {
	h, other := scenetest.New(t), &distant{}
	h.Rounds.SceneFor = func(round *play.Round) (play.Scene, error) {
		people := seats.NewPeople(round.World(), [][]controls.Device{{controls.WASD}})
		return bareScene{play.NewLoop(round, play.Parts{People: people, Others: []seats.Controller{other}})}, nil
	}
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(1, "easy")
	h.ShowRound(setup)
	w := h.Playing().World()

	h.Press(ebiten.KeyW)
	if h.Wait(time.Second); w.Round.Step != 0 {
		t.Fatalf("at step %d before the controller is ready", w.Round.Step)
	}
	other.answered = true
	h.Wait(time.Second)
	if own, theirs := w.Players[0].Snake.Heading(), w.Players[1].Snake.Heading(); w.Round.Step != 1 || own != components.Up || theirs != components.Down {
		t.Errorf("at step %d they head %v and %v", w.Round.Step, own, theirs)
	}
	if h.Close(); other.closed != 1 {
		t.Errorf("closed %d times", other.closed)
	}
}
