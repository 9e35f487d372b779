package twists_test

import (
	"strings"
	"testing"

	"snake/systems/twists"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"wrap":          "wrap",
		" Speedup ":     "speedup=5",
		"speedup = 7":   "speedup=7",
		"warp":          "choose from ",
		"wrap=1":        "too many numbers",
		"speedup=fast":  "not a whole number",
		"speedup=0":     "must be from 1 to 100",
		"speedup=1,2,3": "write it like speedup=5",
	} {
		var twist twists.Twist
		if err := twist.UnmarshalText([]byte(text)); err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		} else if written, _ := twist.MarshalText(); err == nil && string(written) != want {
			t.Errorf("%q reads as %q, want %q", text, written, want)
		}
	}
}
