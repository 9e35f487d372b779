//go:build !js

package controls

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// inputMethod reads the text for a field through the system's input method, as Chinese needs.
type inputMethod struct {
	composer  textinput.Composer
	composing string
}

// poll replaces the tick's text while there is a caret.
func (m *inputMethod) poll(in *Input, caret image.Rectangle) {
	if caret.Empty() {
		m.composer.Cancel()
		in.Composing = ""
		return
	}
	var text []rune
	m.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: caret} }
	m.composer.OnCommit = func(c *textinput.Commit) { text = append(text, []rune(c.Text())...) }
	m.composer.OnComposition = func(c *textinput.Composition) { m.composing = c.Text() }
	if handled, err := m.composer.Update(); err == nil { // else the plain keys still type
		in.compose(text, m.composing, handled)
	}
}

// compose takes what the input method gave. Keys that it handled while composing, such as
// Backspace and Enter, were meant for it alone.
func (in *Input) compose(text []rune, composing string, handled bool) {
	if handled && in.Composing+composing != "" {
		in.Pressed, in.Repeated = in.Pressed[:0], in.Repeated[:0]
	}
	in.Text, in.Composing = text, composing
}
