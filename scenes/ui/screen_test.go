package ui

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/theme"
)

// bench plays one screen with made-up input.
type bench struct {
	Frame
	t      testing.TB
	clock  time.Time
	window image.Point
	screen func(*Frame)
}

func newBench(t testing.TB, screen func(*Frame)) *bench {
	b := &bench{t: t, clock: time.Unix(1, 0), window: image.Pt(1600, 1200), screen: screen}
	b.SetTheme(theme.Default())
	b.play(controls.Input{})
	return b
}

// play sends each input, and then shows its outcome.
func (b *bench) play(inputs ...controls.Input) {
	for _, in := range inputs {
		b.Run(in, b.clock, b.window, b.screen)
		b.Run(controls.Input{}, b.clock, b.window, b.screen)
	}
}

func (b *bench) press(keys ...ebiten.Key) {
	for _, key := range keys {
		b.play(controls.Press(key))
	}
}

func (b *bench) pad(buttons ...controls.Buttons) {
	for _, button := range buttons {
		b.play(controls.PressPad(0, button))
	}
}

func (b *bench) texts() []string {
	var texts []string
	for _, label := range b.Labels() {
		texts = append(texts, label.Text)
	}
	return texts
}

func (b *bench) shows(text string) bool { return slices.Contains(b.texts(), text) }

func (b *bench) find(text string) image.Point {
	b.t.Helper()
	for _, label := range slices.Backward(b.Labels()) {
		if label.Text == text {
			return label.Area.Min.Add(label.Area.Max).Div(2)
		}
	}
	b.t.Fatalf("no %q in %q", text, b.texts())
	return image.Point{}
}

func (b *bench) click(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.play(controls.Click(b.find(text)))
	}
}

// byEachDevice runs a test once for each way of doing the same thing.
func byEachDevice(t *testing.T, keys, pad, mouse func(*bench), test func(t *testing.T, use func(*bench))) {
	for name, use := range map[string]func(*bench){"keyboard": keys, "gamepad": pad, "mouse": mouse} {
		t.Run(name, func(t *testing.T) { test(t, use) })
	}
}
