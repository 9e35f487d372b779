package revisions

import (
	"slices"
	"strings"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/twists"
)

func named(names string) (rules []systems.System) {
	for name := range strings.FieldsSeq(names) {
		rules = append(rules, systems.System{ID: name})
	}
	return rules
}

func TestLaterChangesAreTakenBack(t *testing.T) {
	changes := []change{
		{revision: 2, system: "added"},
		{revision: 2, system: "second", replaces: named("first helper")},
		{revision: 3, system: "third", replaces: named("second")},
	}
	for revision, want := range map[int]string{1: "kept first helper", 2: "kept second added", 3: "kept third added"} {
		var got []string
		for _, system := range undo(changes, revision, named("kept third added")) {
			got = append(got, system.ID)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("revision %d runs %v, want %s", revision, got, want)
		}
	}
}

func TestTheTableNamesSystemsThatExist(t *testing.T) {
	known := append(twists.Rules(twists.All()...), systems.Build(&components.Terrain{}), systems.Stranding)
	for _, mode := range modes.All() {
		known = append(known, mode.Systems...)
	}
	latest := Newest
	for _, c := range slices.Backward(table) {
		if c.system == "" || !slices.ContainsFunc(known, func(s systems.System) bool { return s.ID == c.system }) {
			t.Errorf("no system is named %q", c.system)
		}
		if c.revision <= First || c.revision > latest {
			t.Errorf("%q has revision %d: keep the table in order, from %d to %d", c.system, c.revision, First+1, Newest)
		}
		known, latest = append(known, c.replaces...), c.revision
	}
}
