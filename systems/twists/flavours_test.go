package twists_test

import (
	"strings"
	"testing"

	"snake/components"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestFlavoursComeAtEqualOddsAndDifferInShape(t *testing.T) {
	g := systemstest.New(t, strings.Repeat("*", 900), twists.Flavours.Systems(nil)...)
	counts, values := map[int]int{}, map[components.Sprite]int{}
	for _, raspberry := range g.Raspberries {
		counts[raspberry.Edible.Points]++
		values[raspberry.Look.Sprite] = raspberry.Edible.Points
	}
	for _, points := range []int{10, 20, 30} {
		if counts[points] < 250 || counts[points] > 350 {
			t.Errorf("%d of 900 are worth %d", counts[points], points)
		}
	}
	if len(counts) != 3 || len(values) != 3 {
		t.Errorf("values %v with sprites %v, want three of each", counts, values)
	}
}
