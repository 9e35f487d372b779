package main

import (
	"math/rand/v2"
	"testing"

	"snake/internal/champion"
)

func TestFitFindsTheWeightsBehindTheTargets(t *testing.T) {
	truth := champion.Weights{0: {400, 800, 1200}, 5: {-900, 0, 300}}
	dice, samples := rand.New(rand.NewPCG(1, 2)), make([]sample, 3000)
	for i := range samples {
		s := &samples[i]
		s.features[0], s.features[5], s.mix[i%champion.Stages] = 8*dice.NormFloat64(), 8*dice.NormFloat64(), champion.MixScale
		x := s.inputs()
		s.target = predict(&x, flatten(&truth))
	}
	got := fit(samples, &champion.Weights{7: {5, 6, 7}})
	truth[7] = [champion.Stages]int32{5, 6, 7} // no sample has that feature
	for feature, stages := range truth {
		for stage, want := range stages {
			if miss := got[feature][stage] - want; max(miss, -miss) > 60 {
				t.Errorf("feature %d has %v, want %v", feature, got[feature], stages)
			}
		}
	}
}

func TestARandomMoveHidesTheResultFromEarlierPositions(t *testing.T) {
	game := []sample{{}, {searched: true, strayed: true, target: 0.8}, {}}
	if setTargets(game, 0); game[0].target != 0.8 || game[2].target != 0 {
		t.Errorf("the targets are %v and %v, want 0.8 and 0", game[0].target, game[2].target)
	}
}
