package ui

import (
	"math"

	"snake/internal/theme"
)

// show draws the row, and answers the mouse on it.
func (r Row) show(f *Frame, area Rect, focused bool) {
	if r.kind == heading {
		area.CutTop(area.H * 0.25)
		f.Text(area.Pad(6, 0), r.label, Style{Size: Small, Bold: true, Color: f.Colors.Accent})
		return
	}
	if r.indent {
		area.CutLeft(22)
	}
	ink := f.Ink(focused)
	if r.refusal != "" {
		ink.Text = ink.Muted
		if !focused {
			ink.Fill = theme.Mix(ink.Fill, f.Colors.Background, 0.6)
		}
	}
	f.Round(area, min(panelRadius, area.H/4), ink.Fill)

	inside := area.Pad(14, 0)
	label := Style{Bold: !r.indent && r.refusal == "", Color: ink.Text}
	if r.hasKey && !f.Touch() {
		chip := f.keyLabel(r.key)
		f.Chip(inside.CutRight(ChipWidth(chip)), chip, ink)
		inside.CutRight(10)
	}
	control := r.showControl(f, &inside, ink)
	if r.detail != "" {
		style := Style{Size: Small, Align: End, Color: ink.Muted}
		room := max(inside.W-label.Width(r.label)*0.8-10, inside.W*0.3)
		f.Text(inside.CutRight(min(style.Width(r.detail), room)), r.detail, style)
		inside.CutRight(10)
	}
	if r.draw != nil {
		r.draw(inside, ink)
	}
	f.Text(inside, r.label, label)
	if f.Clicked(area) && (!control.Contains(f.pointer) || r.refusal != "") {
		r.choose(f)
	}
}

// showControl cuts the row's value from the right, and returns the part that takes clicks itself.
func (r Row) showControl(f *Frame, inside *Rect, ink Ink) (control Rect) {
	switch r.kind {
	case toggle:
		r.showSwitch(f, inside.CutRight(42).Centered(42, 22), ink)
	case stepper:
		control = inside.CutRight(clamp(Style{}.Width(r.shown)+2*arrowWidth+8, 100, inside.W*0.62))
		r.showStepper(f, control, ink)
	case slider:
		control = inside.CutRight(inside.W * 0.5)
		r.showSlider(f, control, ink)
	case field:
		well := inside.CutRight(inside.W*0.58).Pad(0, 6)
		f.Round(well, 6, ink.well())
		if r.shown == "" {
			f.Text(well.Pad(10, 0), r.placeholder, Style{Color: ink.Muted})
		} else {
			f.Text(well.Pad(10, 0), r.shown, Style{Color: ink.Text})
		}
	default:
		return control
	}
	inside.CutRight(8)
	return control
}

func (r Row) showSwitch(f *Frame, track Rect, ink Ink) {
	if r.value == 1 {
		f.Round(track, track.H, ink.Accent)
		f.Round(track.CutRight(track.H).Inset(3), track.H, ink.Fill)
		return
	}
	f.Outline(track, track.H, 1.5, ink.Muted)
	f.Round(track.CutLeft(track.H).Inset(6), track.H, ink.Muted)
}

const arrowWidth = 22

func (r Row) showStepper(f *Frame, area Rect, ink Ink) {
	clicked := f.heldOn
	if r.wraps {
		clicked = f.Clicked
	}
	if clicked(area.Column(0, 2, 0)) {
		r.nudge(f, -1)
	} else if clicked(area) {
		r.nudge(f, 1)
	}
	arrow := func(at Rect, text string, possible bool) {
		style := Style{Size: Small, Align: Center, Color: ink.Accent}
		if !possible && !r.wraps || r.refusal != "" {
			style.Color = theme.Mix(ink.Fill, ink.Text, 0.25)
		}
		f.Text(at, text, style)
	}
	arrow(area.CutLeft(arrowWidth), "◄", r.value > r.least)
	arrow(area.CutRight(arrowWidth), "►", r.value < r.most)
	f.Text(area, r.shown, Style{Align: Center, Color: ink.Text})
}

func (r Row) showSlider(f *Frame, area Rect, ink Ink) {
	const knob = 18
	f.Text(area.CutRight(44), r.shown, Style{Align: End, Color: ink.Text})
	span := float64(max(r.most-r.least, 1))
	if across, ok := f.Dragged(area); ok && r.refusal == "" {
		part := clamp((across.X*area.W-knob/2)/(area.W-knob), 0, 1)
		r.change(f, r.least+r.step*int(math.Round(part*span/float64(r.step))))
	}
	track := area.Centered(area.W-knob, 6)
	f.Round(track, 3, ink.well())
	track.W *= clamp(float64(r.value-r.least)/span, 0, 1)
	f.Round(track, 3, ink.Accent)
	f.Round(Rect{X: track.X + track.W, Y: track.Y, H: track.H}.Centered(knob, knob), knob, ink.Accent)
}
