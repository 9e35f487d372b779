package server

import (
	"testing"

	"snake/internal/lobby"
	"snake/internal/match"
	"snake/systems/modes"
)

func TestAGuestMayChooseEveryBuiltInMode(t *testing.T) {
	for _, mode := range modes.All() {
		setup := match.Default(mode)
		setup.Seats = match.Seats(0, mode.Bots...) // a plan has no people
		if err := checkGuestPlan(lobby.Plan{Setup: setup}); err != nil {
			t.Errorf("%s: %v", mode.ID, err)
		}
	}
}
