package twists

import (
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	foodGlow = 2
	mealGlow = 2           // cells that a raspberry adds, up to twice the least
	dimming  = time.Second // for each cell of that
)

// DarkTag is on w.Singletons in a round in which only what has a Look.Glow is seen.
var DarkTag = components.NewTag("Dark")

// Dark puts out the light, but for a glow round each head and each thing to eat.
var Dark = register(Twist{
	ID:     "dark",
	Name:   "Dark",
	About:  "You see only near heads and raspberries. Eating brightens your glow.",
	Params: Params{{Name: "glow", Value: 4, Min: 2, Max: 20}},
	Systems: func(params Params) []systems.System {
		d := dark{least: params.Value("glow")}
		return []systems.System{
			{Phase: systems.Setup, Run: func(w *components.World) { components.AttachTag(w, w.Singletons, DarkTag) }},
			{Phase: systems.React, Run: d.dim, OncePerStep: true},
			kit.OnRaspberry(1, d.brighten),
			{Phase: systems.Judge, Run: d.lightNewThings},
		}
	},
})

type dark struct{ least int }

func (d dark) lightNewThings(w *components.World) {
	for _, event := range w.Events {
		switch {
		case event.Kind == components.Spawned:
			event.Snake.Head.Look.Glow = d.least
		case event.Thing != nil && event.Thing.Edible != nil && event.Thing.Edible.Points >= 0:
			event.Thing.Look.Glow = foodGlow
		}
	}
}

func (d dark) brighten(_ *components.World, meal components.Event) {
	look := meal.Snake.Head.Look
	look.Glow = min(look.Glow+mealGlow, 2*d.least)
}

func (d dark) dim(w *components.World) {
	if w.Round.Step%w.Beat.Steps(dimming) != 0 {
		return
	}
	for _, snake := range w.Snakes {
		snake.Head.Look.Glow = max(snake.Head.Look.Glow-1, d.least)
	}
}
