package sim_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/sim"
	"snake/systems/modes"
)

func TestARecordIsReplacedOnlyByAGameThatRepeatsIt(t *testing.T) {
	dir := t.TempDir()
	record := func(move string, steps int) (*replay.Replay, error) {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = fmt.Fprintf(w, `{"apiversion":"1","move":%q}`, move)
		}))
		defer server.Close()
		series := seriesOf(modes.Single, 1, steps)
		series.Setup.Seats, series.Record = match.Seats(0, server.URL), dir
		refusal := series.Play(t.Context(), func(sim.Game) error { return nil })
		r, err := replay.ReadFile(filepath.Join(dir, "single-40.replay"))
		if err != nil {
			t.Fatal(err, refusal)
		}
		return r, refusal
	}
	_, _ = record("down", 3)
	first, err := record("down", 4)
	if err != nil || first.Steps != 4 {
		t.Fatalf("the same game, longer: %d steps, %v", first.Steps, err)
	}
	for move, steps := range map[string]int{"up": 4, "down": 3} {
		if r, err := record(move, steps); err == nil || !strings.Contains(err.Error(), "another game") || r.Hash != first.Hash {
			t.Errorf("%s for %d steps: %v", move, steps, err)
		}
	}
}
