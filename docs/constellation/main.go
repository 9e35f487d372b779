// Command constellation is Raspberry Snake with one more twist and one more mode.
// It is a module of its own, and uses only the game's public packages.
package main

import (
	"embed"

	"snake/components"
	"snake/scenes/game"
	"snake/scenes/hud"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/render"
	"snake/systems/twists"
)

//go:embed assets
var assets embed.FS

var stargazer = modes.Mode{
	ID:          "stargazer",
	Name:        "Stargazer",
	About:       "Two minutes to join up as many stars as you can.",
	Board:       components.Size{Width: 24, Height: 18},
	Speed:       8,
	Raspberries: 1,
	Humans:      1,
	Systems:     systems.Core(systems.StartInCentre),
	Twists:      []twists.Twist{constellation, twists.Wrap, twists.Timer.With(120)},
}

var plugin = &game.Plugin{
	Modes:  []modes.Mode{stargazer},
	Twists: []twists.Twist{constellation},
	Assets: assets,
	Render: []render.System{{Layer: render.Ground, Draw: drawPath}, {Layer: render.Effects, Draw: drawSparkles}},
	Status: []hud.Line{{Round: starsGauge}},
	Sounds: []game.Sound{chime},
}

func main() { game.Run(plugin) }
