package scenetest

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/campaign"
	"snake/internal/match"
)

// WinStage gives a player the points that the round asks for, and waits for the result.
func (h *Harness) WinStage(slot int) {
	h.T.Helper()
	w := h.Playing().World()
	w.Players[slot].Score.Points = w.Round.Target
	h.Press(ebiten.KeyDown, ebiten.KeyS)
	h.UntilResult()
}

// ReachStage clears the stages before a stage, and gives its setup.
func (h *Harness) ReachStage(number int) match.Setup {
	for _, stage := range campaign.Stages()[:number-1] {
		h.Progress.KeepBest(stage, campaign.Record{Stars: 1, Seconds: 60})
	}
	return campaign.Stages()[number-1].Setup(1)
}

// Stars is how many stars the player has won on a stage, by its number.
func (h *Harness) Stars(number int) int {
	return h.Progress.Best(campaign.Stages()[number-1]).Stars
}
