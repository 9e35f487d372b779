package ui

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"
)

// Row is one line of a List.
type Row struct {
	kind                rowKind
	label, detail, help string
	refusal             string
	key                 ebiten.Key
	hasKey              bool
	indent              bool
	do                  func()
	draw                func(Rect, Ink)

	// A choice, toggle or slider is a number in a range.
	value, least, most, step int
	shown                    string
	wraps                    bool
	set                      func(int)

	setText     func(string)
	placeholder string
}

type rowKind uint8

const (
	button rowKind = iota
	heading
	toggle
	stepper
	slider
	field
)

// Button is a row that does something. With no callback it is only a line to look at.
func Button(label string, do func()) Row { return Row{label: label, do: do} }

// Heading names the rows below it. The focus passes over it.
func Heading(label string) Row { return Row{kind: heading, label: label} }

// Toggle is a switch.
func Toggle(label string, on bool, set func(bool)) Row {
	row := Row{kind: toggle, label: label, most: 1, step: 1, wraps: true, set: func(v int) { set(v == 1) }}
	if on {
		row.value = 1
	}
	return row
}

// Choice goes round some options.
func Choice(label string, options []string, chosen int, set func(int)) Row {
	row := Row{kind: stepper, label: label, value: chosen, most: len(options) - 1, step: 1, wraps: true, set: set}
	if 0 <= chosen && chosen < len(options) {
		row.shown = options[chosen]
	}
	return row
}

// Number steps through a range.
func Number(label string, value, least, most, step int, set func(int)) Row {
	return Row{kind: stepper, label: label, value: value, least: least, most: most, step: step, shown: strconv.Itoa(value), set: set}
}

// Slider is a Number with a knob to drag.
func Slider(label string, value, least, most, step int, set func(int)) Row {
	row := Number(label, value, least, most, step, set)
	row.kind = slider
	return row
}

// Field holds a text of up to limit characters. Choosing it opens Frame.Ask.
func Field(label, text string, limit int, set func(string)) Row {
	return Row{kind: field, label: label, shown: text, most: limit, setText: set}
}

// Custom is a button whose inside the screen shows itself, such as a line of a table.
func Custom(do func(), show func(inside Rect, ink Ink)) Row { return Row{do: do, draw: show} }

// Key gives the row a key that chooses it at once.
func (r Row) Key(key ebiten.Key) Row {
	r.key, r.hasKey = key, true
	return r
}

// Detail adds a short, quiet text on the right.
func (r Row) Detail(text string) Row {
	r.detail = text
	return r
}

// Placeholder is what an empty Field shows.
func (r Row) Placeholder(text string) Row {
	r.placeholder = text
	return r
}

// Help is what List.Help returns while the row has the focus.
func (r Row) Help(text string) Row {
	r.help = text
	return r
}

// Refuse greys the row out and says why when it is chosen. With no reason it changes nothing.
func (r Row) Refuse(reason string) Row {
	r.refusal = reason
	return r
}

// Indent sets the row under the one before it.
func (r Row) Indent() Row {
	r.indent = true
	return r
}

func (r Row) choose(f *Frame) {
	switch {
	case r.refusal != "":
		f.act(Refused, func() { f.Notify(r.refusal) })
	case r.do != nil:
		f.act(Chose, r.do)
	case r.kind == field:
		f.act(Chose, func() { f.Ask(r.label, r.shown, r.most, r.setText) })
	case r.wraps:
		r.nudge(f, 1)
	}
}

func (r Row) nudge(f *Frame, direction int) {
	if r.set == nil || r.refusal != "" || r.most < r.least {
		return
	}
	value := r.value + direction*r.step
	if count := r.most + 1; r.wraps {
		value = (value%count + count) % count
	}
	r.change(f, value)
}

func (r Row) change(f *Frame, value int) {
	if value = clamp(value, r.least, r.most); value != r.value {
		f.act(Moved, func() { r.set(value) })
	}
}
