package release

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/campaign"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/systems/modes"
)

// firstStages are the IDs of the first release's campaign, in order. Half of them have other goals now.
var firstStages = strings.Fields(`
	first-bite pillars hedgerows crossroads courtyard pinwheel
	side-doors open-country four-corners staircase archipelago basket
	two-rooms shortcut one-way quartet carousel the-vault
	gold-rush bad-apples butterflies keyhole minefield lights-out
	company picnic the-duel last-orders free-for-all the-crown`)

func TestEveryStarOfTheFirstReleaseStays(t *testing.T) {
	dir, records := copyOfFolder(t), map[string]map[string]int{}
	for _, id := range firstStages {
		records[id] = map[string]int{"stars": 3, "seconds": 20}
	}
	if err := os.WriteFile(filepath.Join(dir, "campaign.json"), must(json.Marshal(map[string]any{"version": 1, "data": records})), 0o644); err != nil {
		t.Fatal(err)
	}
	progress := campaign.NewProgress(open(t, dir))
	for i, stage := range campaign.Stages() {
		progress.KeepBest(stage, campaign.Record{Stars: 1, Seconds: 99})
		same(t, "stage", stage.ID, firstStages[i])
		same(t, stage.ID, progress.Best(stage), campaign.Record{Stars: 3, Seconds: 20})
	}
}

func TestAReplayOfAStageThatHasChangedStillPlays(t *testing.T) {
	for _, name := range []string{"pinwheel", "the-crown"} {
		if _, err := must(replay.ReadFile("testdata/0.1.0-stages/" + name + ".replay")).Check(nil); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestALevelOfTheFirstReleaseIsBuiltAsItWas(t *testing.T) {
	then := must(replay.ReadFile("testdata/0.1.0-stages/the-crown.replay")).Setup
	now := must(level.Read("testdata/0.1.0-stages/the-crown.level")).Apply(match.Default(modes.Single))
	now.Seats = then.Seats
	same(t, "key", now.Key(), then.Key())
}
