package presentation

import (
	"snake/internal/sound"
	"snake/systems/twists"
)

func init() {
	sound.Add(sound.Sound{On: twists.DimensionsSwapped, Volume: 0.14, Notes: []sound.Note{
		{Length: 380, Pitch: 220, GlideTo: 660},
		{Length: 380, Pitch: 660, GlideTo: 220},
	}})
}
