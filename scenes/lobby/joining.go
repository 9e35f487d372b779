package lobby

import (
	"slices"
	"time"

	"snake/internal/controls"
	"snake/internal/sound"
	"snake/scenes/shell"
)

// joinButtons leaves out those that move through the list or go back, so that a gamepad can do that without joining.
const joinButtons = ^(controls.PadUp | controls.PadRight | controls.PadDown | controls.PadLeft | controls.PadB)

// joining seats people as they press their keys and gamepads.
type joining struct {
	pads      []controls.Device // those that are plugged in
	pressedAt [Seats]time.Time  // when each seat's person last pressed something
}

// followPads frees the seat of a gamepad that has gone.
func (j *joining) followPads(in controls.Input, seats *seating) {
	j.pads = j.pads[:0]
	for _, pad := range in.Pads {
		j.pads = append(j.pads, controls.Gamepad(pad.ID))
	}
	for _, device := range in.Unplugged {
		if seat := slices.Index(seats[:], personAt(device)); seat >= 0 {
			seats[seat] = nobody
		}
	}
}

// listen seats whoever pressed something, or lights up the seat that they have.
// It reports whether the input is used up.
func (j *joining) listen(app *shell.App, in controls.Input, seats *seating) (used bool) {
	pressed := func(device controls.Device, joins bool) {
		if joins && !slices.Contains(seats[:], personAt(device)) && seats.join(device) {
			used = true
			app.Sound.Play(sound.MenuConfirm)
		}
		if seat := slices.Index(seats[:], personAt(device)); seat >= 0 {
			j.pressedAt[seat] = app.Now
		}
	}
	for _, key := range in.Pressed {
		if layout, _, steers := app.Keys.Find(key); steers {
			pressed(layout, !controls.MovesFocus(key))
			used = used || !controls.MovesFocus(key)
		}
	}
	for _, pad := range in.Pads {
		if pad.Pressed != 0 {
			pressed(controls.Gamepad(pad.ID), pad.Pressed&joinButtons != 0)
		}
	}
	return used
}
