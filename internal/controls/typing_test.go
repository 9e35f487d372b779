//go:build !js

package controls

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestKeysThatEditACompositionDoNothingElse(t *testing.T) {
	for _, test := range []struct {
		name, before, text, after string
		handled, reachesField     bool
	}{
		{name: "Backspace in pinyin", before: "she", after: "sh", handled: true},
		{name: "Backspace on its last letter", before: "s", handled: true},
		{name: "Enter to commit it", before: "she", text: "she", handled: true},
		{name: "a key that commits and passes through", before: "뱀", text: "뱀", reachesField: true},
		{name: "a key in the same tick as a plain letter", text: "a", handled: true, reachesField: true},
		{name: "a key with nothing composed", reachesField: true},
	} {
		in := Press(ebiten.KeyBackspace)
		in.Composing = test.before
		in.compose([]rune(test.text), test.after, test.handled)
		if in.KeyPressed(ebiten.KeyBackspace) != test.reachesField || string(in.Text) != test.text || in.Composing != test.after {
			t.Errorf("%s: got %+v", test.name, in)
		}
	}
}
