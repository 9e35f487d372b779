package presentation

import (
	"snake/internal/sound"
	"snake/systems/twists"
)

func init() {
	sound.Add(sound.Sound{On: twists.GateCleared, Volume: 0.14, Notes: []sound.Note{
		{Length: 80, Pitch: 988, Wave: sound.Bell},
		{Start: 70, Length: 260, Pitch: 1319, Wave: sound.Bell},
	}})
}
