package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
)

// Segments shows a few options side by side. Left, right and the mouse change them.
func (f *Frame) Segments(area Rect, options []string, current int, set func(int)) {
	next := current
	if f.In.Did(controls.Left) {
		next = max(current-1, 0)
	} else if f.In.Did(controls.Right) {
		next = min(current+1, len(options)-1)
	}
	f.showSegments(area, options, current, next, set)
}

// KeyedSegments is Segments with a label, for a screen whose arrows are taken: a key or a button goes round the options.
// On a touchscreen the label is above them.
func (f *Frame) KeyedSegments(area Rect, key ebiten.Key, pad controls.Buttons, label string, options []string, current int, set func(int)) {
	const labelWidth = 124
	hint := Key(key, pad, label, func() { set((current + 1) % len(options)) }).KeysOnly()
	if f.Touch() {
		style := Style{Size: Small, Color: f.Colors.Muted}
		f.Text(area.CutTop(min(area.H-Fingertip, 28)), label, style)
		f.Hints(Rect{}, hint)
	} else {
		f.Hints(area.CutLeft(labelWidth), hint)
	}
	f.showSegments(area, options, current, current, set)
}

func (f *Frame) showSegments(area Rect, options []string, current, next int, set func(int)) {
	size := float64(Small)
	if f.Touch() {
		size = Medium
	}
	for i, option := range options {
		cell, ink := area.Column(i, len(options), 4), f.Ink(i == current)
		if f.Clicked(cell) {
			next = i
		}
		f.Round(cell, 8, ink.Fill)
		f.Text(cell, option, Style{Size: size, Bold: true, Align: Center, Color: ink.Text})
	}
	if next != current {
		f.act(Moved, func() { set(next) })
	}
}
