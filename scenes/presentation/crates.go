package presentation

import (
	"snake/internal/sound"
	"snake/systems/twists"
)

func init() {
	sound.Add(sound.Sound{On: twists.CratePushed, Volume: 0.14, Notes: []sound.Note{
		{Length: 90, Pitch: 420, GlideTo: 260, Wave: sound.Noise},
		{Length: 70, Pitch: 110},
	}})
}
