package lobby

import (
	"testing"
	"time"
)

func TestALatencyIsShownAnewOnlyWhenItReallyChanges(t *testing.T) {
	var shown steadyLatencies
	for _, ms := range []struct{ measured, want time.Duration }{{0, 0}, {40, 40}, {43, 40}, {36, 40}, {90, 90}, {84, 90}, {3, 3}} {
		if got := shown.of(1, ms.measured*time.Millisecond); got != ms.want*time.Millisecond {
			t.Errorf("at %d ms it shows %v, want %d ms", ms.measured, got, ms.want)
		}
	}
}
