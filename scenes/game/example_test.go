package game_test

import (
	"snake/components"
	"snake/scenes/game"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/twists"
)

// This is the main function of a game with one more twist, a sound for it, and a mode that uses it.
func ExampleRun() {
	stretched := components.NewEventKind()
	stretch := twists.Twist{
		ID: "stretch", Name: "Stretch", About: "Every turn makes you longer.",
		Systems: func(twists.Params) []systems.System {
			return []systems.System{systems.On(systems.React, components.Turned, func(w *components.World, turn components.Event) {
				turn.Snake.Lengthen(1)
				w.Emit(components.Event{Kind: stretched, At: turn.At, Snake: turn.Snake})
			})}
		},
	}
	game.Run(&game.Plugin{
		Twists: []twists.Twist{stretch},
		Sounds: []game.Sound{{On: stretched, Volume: 0.1, Notes: []game.Note{{Length: 120, Pitch: 262, GlideTo: 523}}}},
		Modes: []modes.Mode{{
			ID: "straight", Name: "Straight", About: "Turn as little as you can.",
			Board: components.Size{Width: 24, Height: 18}, Speed: 8, Raspberries: 1, Humans: 1,
			Systems: systems.Core(), Twists: []twists.Twist{stretch},
		}},
	})
}
