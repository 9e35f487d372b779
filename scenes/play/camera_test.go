package play_test

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/scenes/hud"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/render"
	"snake/systems/twists"
)

func largeRound(people int) match.Setup {
	setup := match.Default(modes.Multi).With(twists.Wrap)
	setup.Board, setup.Seats = components.Size{Width: 200, Height: 150}, match.Seats(people, "easy")
	return setup
}

// panes is how the round on top is shown, once its cameras have come to rest.
func panes(h *scenetest.Harness) []render.Pane {
	area, w := hud.Widen(&h.Frame, h.Frame.Footer()), h.Playing().World()
	hud.CutBar(&area)
	return hud.NewBoard(&h.Frame, area, h.NewView(), h.Playing().Frame(), w.Players[:h.Playing().Setup().Humans()], hud.Camera{}).Panes
}

func TestOnlyABoardTooSmallToSteerByIsFollowed(t *testing.T) {
	h := scenetest.New(t)
	for _, mode := range modes.All() {
		h.ShowRound(match.Default(mode))
		for _, h.Size = range []image.Point{{640, 480}, {1366, 768}, {2560, 1440}} {
			h.Wait(h.TickEvery)
			if follows := panes(h)[0].Player != nil; follows != (mode.Board.Height > 40) {
				t.Errorf("%s at %v: follows is %v", mode.ID, h.Size, follows)
			}
		}
		h.Home()
	}
}

func TestEachPersonHasAPaneWithTheirTagInIt(t *testing.T) {
	for people := 2; people <= 4; people++ {
		h := scenetest.InRound(t, largeRound(people))
		h.WantFits()
		shown := panes(h)
		if len(shown) != people {
			t.Fatalf("%d panes for %d people", len(shown), people)
		}
		for i, who := range h.Playing().People.Desk {
			tagged := false
			for _, label := range h.Frame.Labels() {
				tagged = tagged || label.Text == who.DeviceNames(&h.Keys) && label.Area.In(shown[i].Area)
			}
			if shown[i].Player != who.Player || !tagged || i > 0 && shown[i].Area.Overlaps(shown[i-1].Area) {
				t.Errorf("person %d of %d: tagged is %v in %v", i+1, people, tagged, shown[i].Area)
			}
		}
	}
}

func TestAClickSteersByWhereTheHeadIsOnTheScreen(t *testing.T) {
	h := scenetest.InRound(t, largeRound(1))
	area, player := panes(h)[0].Area, h.Playing().World().Players[0]
	h.Press(ebiten.KeyArrowUp, ebiten.KeyArrowLeft)
	for _, want := range []components.Direction{components.Up, components.Right, components.Down, components.Left} {
		h.Wait(6 * time.Second) // some of these laps cross an edge
		way := components.Position{}.Step(want)
		h.Input(controls.Click(area.Min.Add(area.Size().Div(2)).Add(image.Pt(way.X, way.Y).Mul(100))))
		if h.Wait(time.Second / 4); player.Snake.Heading() != want {
			t.Errorf("it heads %v, want %v", player.Snake.Heading(), want)
		}
	}
}

func TestAPaneTellsOfItsPlayersCrashesForAWhile(t *testing.T) {
	h := scenetest.InRound(t, largeRound(1))
	h.Press(ebiten.KeyArrowUp)
	w := h.Playing().World()
	for _, c := range []struct {
		victim, culprit int
		cause           components.Cause
		want            string
	}{
		{1, 0, components.HitBody, "Player 1 took out Noodle"},
		{0, 1, components.HitBody, "Noodle took out Player 1"},
		{0, 0, components.HitSelf, "Bit its own body"},
	} {
		life := w.Players[c.victim].Life
		life.Deaths, life.DiedAfter, life.Crash = 1, w.Round.Elapsed, components.Crash{Cause: c.cause, Culprit: w.Players[c.culprit]}
		h.Wait(time.Second)
		h.Want(c.want)
		if h.Wait(3 * time.Second); h.Shows(c.want) {
			t.Errorf("%q stays", c.want)
		}
	}
}
