package controls

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAnUnknownPadsHatSteersAndDoesNothingElse(t *testing.T) {
	if _, err := ebiten.UpdateStandardGamepadLayoutMappings(strings.Repeat("f", 32) + plainLayout); err != nil {
		t.Fatal(err)
	}
	fromHat := map[string]string{"dpup": "h0.1", "dpright": "h0.2", "dpdown": "h0.4", "dpleft": "h0.8"} // SDL's numbering
	for _, field := range strings.Split(plainLayout, ",")[2:] {
		name, source, _ := strings.Cut(field, ":")
		if want, steers := fromHat[name]; steers != strings.HasPrefix(source, "h") || steers && source != want {
			t.Errorf("%s is read from %s", name, source)
		}
		delete(fromHat, name)
	}
	if len(fromHat) > 0 {
		t.Errorf("not read: %v", fromHat)
	}
}
