package twists_test

import (
	"strings"
	"testing"

	"snake/systems/twists"
)

func TestMergeGivesCatalogueOrderAndTheLaterNumbers(t *testing.T) {
	merged := twists.Merge([]twists.Twist{twists.Wrap, twists.Speedup}, []twists.Twist{twists.Speedup.With(9)})
	if len(merged) != 2 || merged[0].String() != "speedup=9" || merged[1].ID != "wrap" {
		t.Errorf("merged to %v", merged)
	}
}

func TestEveryTwistHasAnIDOfItsOwnAndDefaultsInRange(t *testing.T) {
	all := twists.All()
	equal(t, "different IDs", len(twists.Merge(all)), len(all))
	for _, twist := range all {
		if _, err := twists.Parse(twist.String()); err != nil || twist.Name == "" || twist.About == "" {
			t.Errorf("%q needs a name, a description and numbers in range: %v", twist.ID, err)
		}
	}
}

func TestCheckRefusesContradictionsInEitherOrderAndWildNumbers(t *testing.T) {
	for want, picked := range map[string][]twists.Twist{
		"hunger and peaceful cannot be combined: nobody can starve": {twists.Hunger, twists.Peaceful},
		"peaceful and hunger cannot be combined: nobody can starve": {twists.Peaceful, twists.Wrap, twists.Hunger},
		"lives must be from 1 to 99, not 100":                       {twists.Lives.With(100)},
	} {
		if err := twists.Check(picked); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	equal(t, "twists that agree", twists.Check([]twists.Twist{twists.Hunger, twists.Wrap}), nil)
}
