package ui

import (
	"fmt"
	"image"
	"slices"
)

// Label is a text on the screen, and the pixels that it covers.
type Label struct {
	Text string
	Area image.Rectangle
}

// Labels lists the texts of the last tick, from the back to the front.
func (f *Frame) Labels() []Label {
	var labels []Label
	for _, m := range f.marks {
		if m.shape == letters {
			labels = append(labels, Label{m.text, m.visible()})
		}
	}
	return labels
}

// Overflows lists the texts of the last tick that were cut short to fit.
func (f *Frame) Overflows() []string { return f.overflows }

// target notes an area that takes clicks, if it is too small for a finger.
func (f *Frame) target(r Rect) {
	if f.Touch() && r.W > 0 && r.H > 0 && min(r.W, r.H) < Fingertip-slack {
		f.tooSmall = append(f.tooSmall, r)
	}
}

// Faults describes what is wrong with the last tick's layout: texts that are cut short, lie on
// each other or leave the screen, and targets that are too small for a finger.
func (f *Frame) Faults() (faults []string) {
	for _, text := range f.overflows {
		faults = append(faults, fmt.Sprintf("%q is cut short", text))
	}
	for _, r := range f.tooSmall {
		faults = append(faults, fmt.Sprintf("the target at %.0f,%.0f is only %.0fx%.0f", r.X, r.Y, r.W, r.H))
	}
	for i, m := range f.marks {
		if m.shape != letters {
			continue
		}
		if !m.visible().In(image.Rectangle{Max: f.size}) {
			faults = append(faults, fmt.Sprintf("%q leaves the screen", m.text))
		}
		for _, later := range f.marks[i+1:] {
			if later.shape == box && later.stroke == 0 && m.visible().Overlaps(later.visible()) {
				break // a card or a veil lies between them
			}
			if later.shape == letters && later.text != m.text && m.visible().Inset(2).Overlaps(later.visible()) {
				faults = append(faults, fmt.Sprintf("%q lies on %q", later.text, m.text))
			}
		}
	}
	return slices.Compact(faults)
}
