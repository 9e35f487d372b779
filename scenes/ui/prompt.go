package ui

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
)

// Ask opens a dialog for a text of up to limit characters. Typing replaces the
// text that it starts with. The mouse and gamepads pick from a grid of letters.
func (f *Frame) Ask(question, text string, limit int, done func(string)) {
	if f.Dismiss(); f.Keyboard != nil && !f.usingPad {
		f.askPlatform(question, text, limit, done)
		return
	}
	p := &prompt{question: question, text: []rune(text), limit: limit, done: done, selected: text != ""}
	f.dialog = p.show
}

// Caret is where typed text goes, in pixels. It is empty unless Ask is waiting for some.
func (f *Frame) Caret() image.Rectangle { return f.caret }

type prompt struct {
	question string
	text     []rune
	limit    int
	done     func(string)
	selected bool
	grid     Grid
}

const (
	promptLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. "
	promptColumns = 13
)

func (p *prompt) show(f *Frame) {
	inside := f.dialogBox(540, 268)
	f.Text(inside.CutTop(30), p.question, Style{Bold: true})
	inside.CutTop(8)
	well := inside.CutTop(46)
	inside.CutTop(14)

	for _, r := range f.In.Text {
		p.add(r)
	}
	composing := f.In.Composing
	if p.selected && composing != "" {
		p.erase()
	}
	if slices.Contains(f.In.Repeated, ebiten.KeyBackspace) {
		p.erase()
	}
	if f.In.KeyPressed(ebiten.KeyArrowRight, ebiten.KeyEnd) {
		p.selected = false
	}
	accept := func() { p.accept(f, composing) } // Korean's last syllable is never committed
	if f.In.KeyPressed(ebiten.KeyNumpadEnter) {
		f.act(Chose, accept)
	}
	f.Hints(inside.CutBottom(30),
		Key(ebiten.KeyEnter, controls.PadStart, lang.T("OK"), accept),
		Key(ebiten.KeyBackspace, controls.PadX, lang.T("Delete"), p.erase),
		On(controls.Back, lang.T("Cancel"), f.Dismiss),
	)
	inside.CutBottom(12)

	f.In.Pressed, f.In.Repeated = nil, nil // the keyboard types; it does not steer the grid
	p.grid.Show(f, inside, len(promptLetters), promptColumns, p.pick, func(i int, cell Rect, ink Ink) {
		f.Text(cell, strings.Replace(promptLetters[i:i+1], " ", "_", 1), Style{Align: Center, Color: ink.Text})
	})
	p.showText(f, well, composing)
}

// accept adds some last letters, closes the dialog and hands over the text.
func (p *prompt) accept(f *Frame, last string) {
	f.Dismiss()
	for _, r := range last {
		p.add(r)
	}
	p.done(strings.TrimSpace(string(p.text)))
}

// showText shows the end of the text, and after it what is being composed, underlined.
func (p *prompt) showText(f *Frame, well Rect, composing string) {
	f.Round(well, 8, f.Colors.Panel)
	f.Outline(well, 8, 2, f.Colors.Accent)
	line, style, text := well.Pad(14, 9), Style{}, append(slices.Clip(p.text), []rune(composing)...)
	for style.Width(string(text)) > line.W-4 {
		text = text[1:]
	}
	typed := line.CutLeft(style.Width(string(text)))
	caret := line.CutLeft(2)
	f.caret = f.Pixels(caret)
	if p.selected {
		f.Round(typed.Pad(-3, 0), 4, f.Colors.Selected)
		style.Color = f.Colors.SelectedText
	} else {
		f.Round(caret, 0, f.Colors.Text)
	}
	if composing != "" {
		width := min(style.Width(composing), typed.W)
		f.Round(Rect{caret.X - width, caret.Y + caret.H, width, 2}, 0, f.Colors.Accent)
	}
	f.Text(typed, string(text), style)
}

// pick adds a letter of the grid: a capital at the start of a word.
func (p *prompt) pick(i int) {
	r := rune(promptLetters[i])
	if !p.selected && len(p.text) > 0 && p.text[len(p.text)-1] != ' ' {
		r = unicode.ToLower(r)
	}
	p.add(r)
}

func (p *prompt) add(r rune) {
	if p.selected {
		p.erase()
	}
	if unicode.IsPrint(r) && len(p.text) < p.limit {
		p.text = append(p.text, r)
	}
}

func (p *prompt) erase() {
	if p.selected {
		p.text, p.selected = nil, false
	}
	p.text = p.text[:max(len(p.text)-1, 0)]
}
