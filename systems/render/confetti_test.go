package render

import (
	"testing"
	"time"

	"snake/components"
)

func TestAPersonWhoWinsWithABotGetsConfetti(t *testing.T) {
	w := components.NewWorld(components.Size{Width: 4, Height: 4}, time.Second, 1)
	person, bot := w.SpawnPlayer(components.Control{}, 0), w.SpawnPlayer(components.Control{Bot: true}, 1)
	w.Round.Outcome, bot.Score.Winner = components.Won, true
	for _, won := range []bool{false, true} {
		if person.Score.Winner = won; deservesConfetti(w) != won {
			t.Errorf("the person won: %t, but confetti: %t", won, !won)
		}
	}
}
