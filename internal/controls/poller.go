package controls

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Poller reads Ebitengine's input. The zero Poller is ready for use.
type Poller struct {
	in      Input // the last tick's, whose slices are used again
	started bool
	focused bool
	keys    repeater[ebiten.Key]
	padIDs  []ebiten.GamepadID
	pads    []padState
	touch   touchscreen
	typing  inputMethod
}

// padState is what must be remembered of a gamepad between ticks.
type padState struct {
	id          ebiten.GamepadID
	held, stick Buttons
	repeat      repeater[Buttons]
}

// Poll gives this tick's input. Call it once in each Update. Caret is empty unless a text field has the focus.
func (p *Poller) Poll(now time.Time, caret image.Rectangle) Input {
	p.pollKeys(now)
	p.typing.poll(&p.in, caret)
	p.pollMouse()
	p.in.Fingers, p.in.Density = p.touch.poll()
	p.padIDs = ebiten.AppendGamepadIDs(p.padIDs[:0])
	p.trackPads(p.padIDs, readPad, now)
	p.trackFocus(ebiten.IsFocused())
	p.in.Dropped = ebiten.DroppedFiles()
	p.started = true
	return p.in
}

func (p *Poller) pollKeys(now time.Time) {
	in := &p.in
	in.Pressed = slices.DeleteFunc(inpututil.AppendJustPressedKeys(in.Pressed[:0]), isEitherSide)
	in.Held = slices.DeleteFunc(inpututil.AppendPressedKeys(in.Held[:0]), isEitherSide)
	in.Text = ebiten.AppendInputChars(in.Text[:0])

	// A modifier counts even if the whole chord was over within the tick.
	down := func(keys ...ebiten.Key) bool { return in.KeyHeld(keys...) || in.KeyPressed(keys...) }
	in.Shift = down(ebiten.KeyShiftLeft, ebiten.KeyShiftRight)
	in.Alt = down(ebiten.KeyAltLeft, ebiten.KeyAltRight)
	in.Control = down(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)

	for _, key := range in.Pressed {
		p.keys.press(key, now)
	}
	in.Repeated = in.Repeated[:0]
	if p.keys.fires(in.KeyHeld(p.keys.last), now) {
		in.Repeated = append(in.Repeated, p.keys.last)
	}
}

// isEitherSide picks out the keys that Ebitengine reports beside a real left or right one.
func isEitherSide(key ebiten.Key) bool {
	return key == ebiten.KeyAlt || key == ebiten.KeyControl || key == ebiten.KeyShift || key == ebiten.KeyMeta
}

func (p *Poller) pollMouse() {
	at := image.Pt(ebiten.CursorPosition())
	_, wheel := ebiten.Wheel()
	p.in.Mouse = Mouse{
		At:    at,
		Moved: p.started && at != p.in.Mouse.At,
		Left:  pollButton(ebiten.MouseButtonLeft),
		Right: pollButton(ebiten.MouseButtonRight),
		Wheel: wheel,
	}
}

func pollButton(button ebiten.MouseButton) MouseButton {
	return MouseButton{
		Pressed:  inpututil.IsMouseButtonJustPressed(button),
		Held:     ebiten.IsMouseButtonPressed(button),
		Released: inpututil.IsMouseButtonJustReleased(button),
	}
}

// trackFocus reports changes only: a window may open with the focus, and with no window manager it never comes.
func (p *Poller) trackFocus(focused bool) {
	p.in.FocusLost, p.in.FocusGained = p.focused && !focused, p.started && !p.focused && focused
	p.focused = focused
}

func (p *Poller) trackPads(ids []ebiten.GamepadID, read func(ebiten.GamepadID) (held Buttons, x, y float64), now time.Time) {
	in := &p.in
	in.Pads, in.Plugged, in.Unplugged = in.Pads[:0], in.Plugged[:0], in.Unplugged[:0]
	p.pads = slices.DeleteFunc(p.pads, func(pad padState) bool {
		gone := !slices.Contains(ids, pad.id)
		if gone {
			in.Unplugged = append(in.Unplugged, Gamepad(pad.id))
		}
		return gone
	})
	for _, id := range ids {
		if !slices.ContainsFunc(p.pads, func(pad padState) bool { return pad.id == id }) {
			p.pads = append(p.pads, padState{id: id})
			in.Plugged = append(in.Plugged, Gamepad(id))
		}
	}
	for i := range p.pads {
		held, x, y := read(p.pads[i].id)
		in.Pads = append(in.Pads, p.pads[i].advance(held, x, y, now))
	}
}

func (s *padState) advance(held Buttons, x, y float64, now time.Time) Pad {
	s.stick = stickDirection(x, y, s.stick)
	held |= s.stick
	pad := Pad{ID: s.id, Pressed: held &^ s.held, Held: held}
	s.held = held
	if pad.Pressed != 0 {
		s.repeat.press(pad.Pressed, now)
	}
	if s.repeat.fires(held&s.repeat.last != 0, now) {
		pad.Repeated = held & s.repeat.last
	}
	return pad
}
