package ui

import (
	"image"

	"snake/internal/controls"
	"snake/internal/lang"
)

// Keyboard is a text field of the platform's own, which brings up a phone's keyboard.
type Keyboard interface {
	// Open starts with a text, all of it selected.
	Open(text string, limit int)
	// Show puts the field over some pixels of the window, and tells what has been typed.
	Show(area image.Rectangle) Typed
	Close()
}

// Typed is the state of a Keyboard's field.
type Typed struct {
	Text               string
	Entered, Cancelled bool
}

// askPlatform is Ask with the Keyboard. The dialog stands at the top, as the keys cover the bottom.
func (f *Frame) askPlatform(question, text string, limit int, done func(string)) {
	f.Keyboard.Open(text, limit)
	f.typing = true
	f.dialog = func(f *Frame) {
		f.Dim(f.Bounds())
		top := f.Bounds()
		inside := top.CutTop(200).Centered(f.dialogWidth(540), 140)
		f.Card(inside.Inset(-dialogPadding))
		f.Text(inside.CutTop(30), question, Style{Bold: true})
		inside.CutTop(6)
		typed := f.Keyboard.Show(f.Pixels(inside.CutTop(46)))
		accept := func() { (&prompt{limit: limit, done: done}).accept(f, typed.Text) }
		if typed.Entered {
			f.act(Chose, accept)
		} else if typed.Cancelled {
			f.act(WentBack, f.Dismiss)
		}
		f.Hints(inside.CutBottom(Fingertip), On(controls.Back, lang.T("Cancel"), f.Dismiss), On(controls.Confirm, lang.T("OK"), accept).Main())
	}
}
