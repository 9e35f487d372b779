package main

import (
	"math"

	"snake/internal/champion"
)

const unknowns = champion.Features * champion.Stages

// vector has a number for each stage of each feature.
type vector [unknowns]float64

// inertia holds a weight that the samples say little about near its old value.
const inertia = 50

func flatten(weights *champion.Weights) *vector {
	var v vector
	for i := range v {
		v[i] = float64(weights[i/champion.Stages][i%champion.Stages]) / champion.WeightScale
	}
	return &v
}

func (s *sample) inputs() (x vector) {
	for i := range x {
		x[i] = s.features[i/champion.Stages] * float64(s.mix[i%champion.Stages]) / champion.MixScale
	}
	return x
}

func chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

func predict(x, weights *vector) float64 {
	sum := 0.0
	for i := range x {
		sum += x[i] * weights[i]
	}
	return chance(sum)
}

// loss is the mean squared error of the predicted chances.
func loss(samples []sample, weights *vector) (sum float64) {
	for i := range samples {
		x := samples[i].inputs()
		miss := predict(&x, weights) - samples[i].target
		sum += miss * miss
	}
	return sum / float64(len(samples))
}

// fit is a logistic regression by Newton's method. It starts from 0, from where that converges.
func fit(samples []sample, old *champion.Weights) (fitted champion.Weights) {
	anchor, weights := flatten(old), new(vector)
	for range 6 {
		var slope vector
		var curve [unknowns]vector
		for i := range slope {
			slope[i], curve[i][i] = inertia*(weights[i]-anchor[i]), inertia
		}
		for n := range samples {
			x := samples[n].inputs()
			p := predict(&x, weights)
			for i, xi := range &x {
				if xi == 0 {
					continue
				}
				slope[i] += (p - samples[n].target) * xi
				bend, row := p*(1-p)*xi, &curve[i]
				for j := i; j < unknowns; j++ {
					row[j] += bend * x[j]
				}
			}
		}
		for i, change := range solve(&curve, slope) {
			weights[i] -= change
		}
	}
	for i, weight := range weights {
		fitted[i/champion.Stages][i%champion.Stages] = int32(math.Round(weight * champion.WeightScale))
	}
	return fitted
}

// solve finds x with a x = b, given the upper half of a symmetric, positive definite a. It overwrites a.
func solve(a *[unknowns]vector, b vector) vector {
	for i := range a {
		for j := i + 1; j < unknowns; j++ {
			factor := a[i][j] / a[i][i]
			for k := j; k < unknowns; k++ {
				a[j][k] -= factor * a[i][k]
			}
			b[j] -= factor * b[i]
		}
	}
	for i := unknowns - 1; i >= 0; i-- {
		for j := i + 1; j < unknowns; j++ {
			b[i] -= a[i][j] * b[j]
		}
		b[i] /= a[i][i]
	}
	return b
}
