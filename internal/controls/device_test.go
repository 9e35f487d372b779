package controls

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "snake/components"
)

func TestTurns(t *testing.T) {
	keys := DefaultKeymap()
	for _, test := range []struct {
		name    string
		in      Input
		heading c.Direction
		devices []Device
		want    []c.Direction
	}{
		{"a U-turn within one tick", Press(ebiten.KeyA, ebiten.KeyW), c.Right, []Device{WASD}, []c.Direction{c.Up, c.Left}},
		{"a change of lane within one tick", Press(ebiten.KeyD, ebiten.KeyS), c.Right, []Device{WASD}, []c.Direction{c.Down, c.Right}},
		{"a U-turn from heading up", Press(ebiten.KeyS, ebiten.KeyA), c.Up, []Device{WASD}, []c.Direction{c.Left, c.Down}},
		{"the heading itself, which starts a round", Press(ebiten.KeyD), c.Right, []Device{WASD}, []c.Direction{c.Right}},
		{"a tap that is already over", Input{Pressed: []ebiten.Key{ebiten.KeyW}}, c.Right, []Device{WASD}, []c.Direction{c.Up}},
		{"a held key", Input{Held: []ebiten.Key{ebiten.KeyW}, Repeated: []ebiten.Key{ebiten.KeyW}}, c.Right, []Device{WASD}, nil},
		{"another player's key", Press(ebiten.KeyArrowUp), c.Right, []Device{WASD}, nil},
		{"one direction on two devices", Press(ebiten.KeyW, ebiten.KeyArrowUp), c.Right, []Device{WASD, Arrows}, []c.Direction{c.Up}},
		{"a pad", PressPad(2, PadLeft|PadDown), c.Right, []Device{Gamepad(2)}, []c.Direction{c.Down, c.Left}},
		{"another player's pad", PressPad(1, PadUp), c.Right, []Device{Gamepad(0)}, nil},
		{"any pad", PressPad(7, PadUp), c.Right, []Device{AnyPad}, []c.Direction{c.Up}},
	} {
		if got := test.in.Turns(&keys, test.heading, test.devices...); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func TestSteeringIgnoresWhatAKeyTypes(t *testing.T) {
	keys := DefaultKeymap()
	for _, typed := range "wWzц" { // plain, Caps Lock, AZERTY, Russian
		in := Input{Pressed: []ebiten.Key{ebiten.KeyW}, Text: []rune{typed}}
		if got := in.Turns(&keys, c.Right, WASD); !slices.Equal(got, []c.Direction{c.Up}) {
			t.Errorf("the key that types %c steered %v", typed, got)
		}
	}
}
