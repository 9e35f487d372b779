package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
)

// TabsHeight is the room for Tabs, with a gap below them.
const TabsHeight = 48

const tabsGap = 10

// Tabs shows a line of tabs. Tab, Shift+Tab, the shoulder buttons and the mouse change them.
func (f *Frame) Tabs(area Rect, labels []string, current int, set func(int)) {
	area.CutBottom(tabsGap)
	if chip := "Tab"; !f.Touch() {
		if f.usingPad {
			chip = "LB RB"
		}
		f.Chip(area.CutRight(ChipWidth(chip)), chip, f.bareInk())
		area.CutRight(10)
	}

	next, tab := current, f.In.KeyRepeated(ebiten.KeyTab) && !f.In.Alt
	if tab && f.In.Shift || f.In.PadPressed(controls.PadLeftShoulder) {
		next = (current + len(labels) - 1) % len(labels)
	} else if tab || f.In.PadPressed(controls.PadRightShoulder) {
		next = (current + 1) % len(labels)
	}
	for i, label := range labels {
		cell := area.Column(i, len(labels), rowGap)
		if f.Clicked(cell) {
			next = i
		}
		style, line := Style{Align: Center, Color: f.Colors.Muted}, f.Colors.Panel
		if i == current {
			style.Bold, style.Color, line = true, f.Colors.Text, f.Colors.Accent
		}
		f.Round(cell.CutBottom(4), 2, line)
		f.Text(cell.Pad(4, 0), label, style)
	}
	if next != current {
		f.act(Moved, func() { set(next) })
	}
}
