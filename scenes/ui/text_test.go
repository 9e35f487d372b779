package ui

import (
	"slices"
	"strings"
	"testing"
)

func TestTextStaysInItsArea(t *testing.T) {
	area := Rect{X: 10, Y: 10, W: 100, H: 45}
	for _, test := range []struct {
		text      string
		paragraph bool
		cut       bool
	}{
		{text: "Short"},
		{text: "Shrinks to fit"},
		{text: "Far too long for so small a box", cut: true},
		{text: "这一行文字实在是太长了", cut: true},
		{text: "Wraps onto two lines", paragraph: true},
		{text: strings.Repeat("Goes on. ", 20), paragraph: true, cut: true},
		{text: strings.Repeat("x", 200), paragraph: true, cut: true},
	} {
		b := newBench(t, func(f *Frame) {
			if test.paragraph {
				f.Paragraph(area, test.text, Style{})
			} else {
				f.Text(area, test.text, Style{Align: End})
			}
		})
		for _, label := range b.Labels() {
			if !label.Area.In(b.Pixels(area)) {
				t.Errorf("%q covers %v, outside %v", label.Text, label.Area, b.Pixels(area))
			}
		}
		shown := strings.Join(b.texts(), " ")
		if slices.Contains(b.Overflows(), test.text) != test.cut || strings.HasSuffix(shown, ellipsis) != test.cut || !test.cut && shown != test.text {
			t.Errorf("%q shows as %q, with the overflows %q", test.text, shown, b.Overflows())
		}
	}
}

func TestLinesBreak(t *testing.T) {
	style := Style{Size: 10}
	for text, want := range map[string]string{
		"one two three": "one two|three",
		"one three · a": "one|three · a",
		"a\n\nb":        "a||b",
		"一二三四五六":        "一二三四|五六",
		"一二，三四五":        "一二，|三四五",
		"一二三四，五六":       "一二三|四，五六",
	} {
		var got []string
		for line := range style.lines(text, 41) {
			got = append(got, line)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q breaks as %q, want %q", text, got, want)
		}
	}
}

func TestACentredParagraphLeavesNoWordAlone(t *testing.T) {
	const text = "one two three four five six"
	style := Style{Align: Center}
	b := newBench(t, func(f *Frame) { f.Paragraph(Rect{W: style.Width(text) - 1, H: 100}, text, style) })
	if got := b.texts(); len(got) != 2 || !strings.Contains(got[1], " ") {
		t.Errorf("it breaks as %q", got)
	}
}
