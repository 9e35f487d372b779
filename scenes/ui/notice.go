package ui

import (
	"slices"
	"time"
	"unicode/utf8"
)

type notice struct {
	text  string
	until time.Time // zero until it is first shown
}

const noticesInView = 2

// Notify shows a message over any screen, for long enough to read it.
func (f *Frame) Notify(text string) {
	if !slices.ContainsFunc(f.notices, func(n notice) bool { return n.text == text }) {
		f.notices = append(f.notices, notice{text: text})
	}
}

// Withdraw takes back messages that are no longer true.
func (f *Frame) Withdraw(texts ...string) {
	f.notices = slices.DeleteFunc(f.notices, func(n notice) bool { return slices.Contains(texts, n.text) })
}

// NoticesIn moves this tick's messages from the top of the screen, where they would hide a score or a heading, to the foot of an area.
func (f *Frame) NoticesIn(area Rect) { f.noticeArea = area }

func (f *Frame) showNotices() {
	const sides, padding, gap = 20, 8, 8
	area := f.noticeArea
	cut := area.CutBottom
	if area == (Rect{}) {
		area, cut = f.Bounds().Pad(0, gap), area.CutTop // at the top it hides no hint
	}
	width := min(f.dialogWidth(620), area.W-2*sides)
	f.notices = slices.DeleteFunc(f.notices, func(n notice) bool { return !n.until.IsZero() && f.now.After(n.until) })
	style := Style{Size: 17, Align: Center, Color: f.Colors.Text}
	for i := range min(len(f.notices), noticesInView) {
		n := &f.notices[i]
		if n.until.IsZero() {
			n.until = f.now.Add(2*time.Second + time.Duration(min(utf8.RuneCountInString(n.text), 200))*60*time.Millisecond)
		}
		height := min(style.Height(n.text, width), 140)
		inside := cut(height+2*padding+gap).Centered(min(style.Width(n.text), width), height)
		toast := inside.Pad(-sides, -padding)
		f.Panel(toast, f.Colors.Background)
		f.Outline(toast, panelRadius, 2, f.Colors.Accent)
		f.Paragraph(inside, n.text, style)
	}
}
