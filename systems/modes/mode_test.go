package modes_test

import (
	"strings"
	"testing"

	"snake/systems/modes"
)

func TestEveryModeIsFoundByAnIDOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, mode := range modes.All() {
		found, err := modes.ByID(" " + strings.ToUpper(mode.ID))
		if err != nil || found.Name != mode.Name || seen[mode.ID] || mode.Name == "" || mode.About == "" {
			t.Errorf("%q needs an ID of its own, a name and a description: %v", mode.ID, err)
		}
		seen[mode.ID] = true
	}
}

func TestAnUnknownModeIsAnsweredWithTheKnownOnesInOrder(t *testing.T) {
	if _, err := modes.ByID("solo"); err == nil || !strings.Contains(err.Error(), "single, multi") {
		t.Errorf("got %v", err)
	}
}
