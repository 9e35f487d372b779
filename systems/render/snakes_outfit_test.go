package render

import (
	"testing"

	"snake/internal/medals"
	"snake/internal/theme"
	"snake/systems/systemstest"
)

func TestAnOutfitShowsInEveryThemeOnItsWearerAloneAndHidesNothingAhead(t *testing.T) {
	w := systemstest.New(t, ".......\n>>>>A..\n.......\n>>>>B..").World
	for _, th := range theme.All() {
		bare := still(t, th, w)
		for i, hat := range medals.Hats {
			skin := medals.Skins[i%len(medals.Skins)]
			dressed := shoot(t, NewView(th, true), Frame{World: w, Progress: 1, Outfit: Outfit{w.Players[0], hat.Sprite, skin.Sprite}})
			if changed(bare, dressed, bare.cell(3, 1)) < 0.1 || changed(bare, dressed, bare.cell(2, 1)) < 0.04 {
				t.Errorf("%s: %s or %s does not show", th.ID, hat.ID, skin.ID)
			}
			if changed(bare, dressed, bare.cell(5, 1)) > 0 || changed(bare, dressed, bare.cell(0, 3).Union(bare.cell(4, 3))) > 0 {
				t.Errorf("%s: %s changes the cell ahead, or a rival", th.ID, hat.ID)
			}
		}
	}
}
