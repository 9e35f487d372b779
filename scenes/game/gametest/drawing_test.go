package gametest

import (
	"strings"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/render"
	"snake/systems/twists"
)

func TestEveryTwistIsDrawnAndNothingIsChanged(t *testing.T) { checkDrawing(t, nil, twists.All()) }

func TestMistakesInDrawingAreFound(t *testing.T) {
	meddling := components.NewTag("Meddling")
	render.Add(render.System{Draw: func(c *render.Canvas) {
		if components.Has(c.World, c.World.Singletons, meddling) {
			c.World.Round.Eaten++
		}
	}})
	for want, setUp := range map[string]func(*components.World){
		"changed the world":          func(w *components.World) { components.AttachTag(w, w.Singletons, meddling) },
		"assets/sprites/absent.toml": func(w *components.World) { w.SpawnItem(components.Position{}, "absent", 0) },
	} {
		twist := twists.Twist{ID: "test", Systems: func(twists.Params) []systems.System {
			return []systems.System{{Phase: systems.Setup, Run: setUp}}
		}}
		if err := drawRound(match.Default(modes.Single).With(twist)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
