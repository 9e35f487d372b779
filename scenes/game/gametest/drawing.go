package gametest

import (
	"errors"
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/match"
	"snake/internal/match/matchtest"
	"snake/internal/sprite"
	"snake/internal/theme"
	"snake/systems/modes"
	"snake/systems/render"
	"snake/systems/twists"
)

func checkDrawing(t *testing.T, someModes []modes.Mode, someTwists []twists.Twist) {
	check := func(id string, setup match.Setup) {
		t.Run(id, func(t *testing.T) {
			if err := drawRound(setup); err != nil {
				t.Error(err)
			}
		})
	}
	for _, mode := range someModes {
		check("mode-"+mode.ID, match.Default(mode))
	}
	for _, twist := range someTwists {
		setup := match.Default(modes.Multi).With(twist)
		setup.Board, setup.Seats, setup.Raspberries = components.Size{Width: 14, Height: 12}, match.Seats(1, "easy"), 3
		check(twist.ID, setup)
	}
}

// drawRound draws each step of a round in the next theme, on cells from ordinary to less than a pixel, and now and then under a camera.
func drawRound(setup match.Setup) error {
	m, err := match.New(setup, nil)
	if err != nil {
		return err
	}
	var views []*render.View
	for _, look := range theme.All() {
		views = append(views, render.NewView(look, false))
	}
	screen, heights := ebiten.NewImage(240, 180), []int{180, 30, 180, 8}
	for w := m.World; w.Round.Step < 80 && !m.Over(); {
		m.Step(matchtest.Forage(w, setup.Seed))
		step, before := w.Round.Step, w.Snapshot().Hash()
		for _, view := range views {
			view.Observe(w)
		}
		frame := render.Frame{World: w, Ghost: w, Progress: float64(step%3) / 2, Time: time.Duration(step) * time.Second / 8}
		views[step%len(views)].Draw(screen, image.Rect(0, 0, 240, heights[step%len(heights)]), frame)
		if step%7 == 0 {
			view := views[step%len(views)]
			view.DrawPane(screen, view.Follow(w.Players[:1], []image.Rectangle{screen.Bounds()}, 24, frame)[0], frame)
		}
		if w.Snapshot().Hash() != before {
			return errors.New("a render system changed the world: read with components.Get, and not with Singleton or Attach")
		}
		for _, item := range w.Items {
			if sprite.Named(string(item.Look.Sprite)) == nil {
				return fmt.Errorf("there is no assets/sprites/%s.toml", item.Look.Sprite)
			}
		}
	}
	return nil
}
