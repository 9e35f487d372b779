package sound

import (
	"cmp"
	"math"

	"snake/internal/yield"
)

const (
	sampleRate   = 48000
	samplesPerMs = sampleRate / 1000
	attack       = 4 * samplesPerMs // any quicker, and a note starts with a click
)

// note is a tone that swells quickly and dies away.
type note struct {
	start, length int     // in milliseconds
	from, to      float64 // pitch in hertz; it glides unless to is 0
	wave          wave
}

// wave is a timbre: the level after so many cycles.
type wave func(cycles float64) float64

func sine(cycles float64) float64 { return math.Sin(2 * math.Pi * cycles) }

func bell(cycles float64) float64 { return sine(cycles) + 0.3*sine(2*cycles) + 0.1*sine(3*cycles) }

func reed(cycles float64) float64 { return sine(cycles) + sine(3*cycles)/3 + sine(5*cycles)/6 }

// noise glides to a new arbitrary level every half cycle, so pitch sets its brightness.
func noise(cycles float64) float64 {
	level := func(n float64) float64 { return math.Mod(math.Sin(n*n)*9973, 1) }
	whole, part := math.Modf(2 * cycles)
	blend := (1 - math.Cos(math.Pi*part)) / 2
	return level(whole)*(1-blend) + level(whole+1)*blend
}

// render gives the mono samples of a recipe.
func (r recipe) render() []float32 {
	var mix []float64
	for _, note := range r.notes {
		yield.IfDue()
		end := (note.start + note.length) * samplesPerMs
		mix = append(mix, make([]float64, max(0, end-len(mix)))...)
		note.addTo(mix[note.start*samplesPerMs : end])
	}
	var loudest float64
	for _, level := range mix {
		loudest = max(loudest, math.Abs(level))
	}
	samples := make([]float32, len(mix))
	for i, level := range mix {
		samples[i] = float32(level / loudest * r.peak)
	}
	return samples
}

func (n note) addTo(mix []float64) {
	glide := math.Pow(cmp.Or(n.to, n.from)/n.from, 1/float64(len(mix)))
	pitch, cycles := n.from, 0.0
	for i := range mix {
		left := 1 - float64(i)/float64(len(mix))
		mix[i] += n.wave(cycles) * min(1, float64(i)/attack) * left * left
		cycles += pitch / sampleRate
		pitch *= glide
	}
}
