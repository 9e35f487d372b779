package sound

import (
	"math"
	"testing"
)

func TestEffectsAreCleanAndShort(t *testing.T) {
	for effect := range effectCount {
		samples := effect.recipe().render()
		if length := len(samples) / samplesPerMs; length < 20 || length > 1000 {
			t.Fatalf("effect %d lasts %d ms", effect, length)
		}
		var peak, sum, jump float64
		for i, sample := range samples {
			peak, sum = max(peak, math.Abs(float64(sample))), sum+float64(sample)
			if i > 0 {
				jump = max(jump, math.Abs(float64(sample-samples[i-1])))
			}
		}
		switch ends := math.Abs(float64(samples[0])) + math.Abs(float64(samples[len(samples)-1])); {
		case !(peak > 0.04 && peak < fanfareRoom-ordinaryRoom):
			t.Errorf("effect %d peaks at %v", effect, peak)
		case ends > 1e-4:
			t.Errorf("effect %d starts or ends away from silence, by %v", effect, ends)
		case jump > peak/2:
			t.Errorf("effect %d clicks: it jumps by %v and peaks at %v", effect, jump, peak)
		case math.Abs(sum/float64(len(samples))) > peak/20:
			t.Errorf("effect %d is off centre", effect)
		}
	}
}

func TestEatingRises(t *testing.T) {
	last := 0
	for streak := range Effect(streakLength) {
		samples, crossings := (eat + streak).recipe().render(), 0
		for i := 1; i < len(samples); i++ {
			if samples[i-1] < 0 && samples[i] >= 0 {
				crossings++
			}
		}
		if crossings <= last {
			t.Errorf("bite %d has %d cycles, after %d", streak, crossings, last)
		}
		last = crossings
	}
}
