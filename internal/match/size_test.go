package match_test

import (
	"testing"

	"snake/internal/match"
)

func TestParseSize(t *testing.T) {
	for text, valid := range map[string]bool{"32x24": true, "32 X 24": true, "32×24": true, "32": false, "x24": false, "32x24x2": false} {
		if size, err := match.ParseSize(text); (err == nil) != valid || valid && size != sized(32, 24) {
			t.Errorf("%q reads as %v, %v", text, size, err)
		}
	}
}
