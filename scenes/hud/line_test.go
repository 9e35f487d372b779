package hud

import (
	"slices"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
)

func TestALineShowsOnlyWhereItHasAGauge(t *testing.T) {
	before := lines
	t.Cleanup(func() { lines = before })
	m, err := match.New(match.Default(modes.Multi), nil)
	if err != nil {
		t.Fatal(err)
	}
	w, round, own := m.World, components.Gauge{Label: "Round"}, components.Gauge{Label: "Own"}
	Add(
		Line{Round: func(w *components.World) (components.Gauge, bool) { return round, w.Round.Step > 0 }},
		Line{Player: func(_ *components.World, p *components.Player) (components.Gauge, bool) { return own, p.Slot == 1 }},
	)
	if slices.Contains(Status{Match: m}.gauges(), round) || slices.Contains(playerGauges(w, w.Players[0]), own) {
		t.Error("a line shows with no gauge")
	}
	if m.Step(nil); !slices.Contains(Status{Match: m}.gauges(), round) || !slices.Contains(playerGauges(w, w.Players[1]), own) {
		t.Error("a line is missing")
	}
}
