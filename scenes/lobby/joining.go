package lobby

import (
	"time"

	"snake/internal/controls"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/sound"
	"snake/scenes/seats"
	"snake/scenes/shell"
)

// joinButtons leaves out those that move through the list or go back, so that a gamepad can do that without joining.
const joinButtons = ^(controls.PadUp | controls.PadRight | controls.PadDown | controls.PadLeft | controls.PadB)

func personAt(device controls.Device) lobby.Occupant { return lobby.PersonAt(lobby.Device(device)) }

func deviceOf(who lobby.Occupant) controls.Device { return controls.Device(who.Device) }

// loneSeat is that of a person who plays alone on W A S D or the arrows, and so has both. Else it is -1.
func loneSeat(s *lobby.Seats) int {
	if s.People() != 1 {
		return -1
	}
	return max(s.Of(personAt(controls.WASD)), s.Of(personAt(controls.Arrows)))
}

// devicesOf is what each person steers with.
func devicesOf(s *lobby.Seats) (devices [][]controls.Device) {
	if loneSeat(s) >= 0 {
		return [][]controls.Device{seats.AllDevices()}
	}
	for _, who := range s {
		if who.IsPerson {
			devices = append(devices, append([]controls.Device{deviceOf(who)}, touchOf(s, deviceOf(who))...))
		}
	}
	return devices
}

// touchOf is the part of a touchscreen that goes with a device. W A S D and the arrows have a half each, or all of it if the other has no seat.
func touchOf(s *lobby.Seats, device controls.Device) []controls.Device {
	switch both := min(s.Of(personAt(controls.WASD)), s.Of(personAt(controls.Arrows))) >= 0; {
	case device != controls.WASD && device != controls.Arrows:
		return nil
	case !both:
		return []controls.Device{controls.Touchscreen}
	case device == controls.WASD:
		return []controls.Device{controls.FirstHalf}
	}
	return []controls.Device{controls.SecondHalf}
}

// freeHalf is the layout by which one more person could have a part of a touchscreen.
func freeHalf(s *lobby.Seats) (layout controls.Device, free bool) {
	if layout = controls.WASD; s.Of(personAt(layout)) >= 0 {
		layout = controls.Arrows
	}
	return layout, s.Of(personAt(layout)) < 0 && s.People() < match.MaxHumans
}

// joining seats people as they press their keys and gamepads.
type joining struct {
	pads      []controls.Device          // those that are plugged in
	pressedAt [lobby.SeatCount]time.Time // when each seat's person last pressed something
}

// followPads frees the seat of a gamepad that has gone.
func (j *joining) followPads(in controls.Input, state *lobby.Lobby) {
	j.pads = j.pads[:0]
	for _, pad := range in.Pads {
		j.pads = append(j.pads, controls.Gamepad(pad.ID))
	}
	for _, device := range in.Unplugged {
		if seat := state.Seats.Of(personAt(device)); seat >= 0 {
			state.Free(seat)
		}
	}
}

// listen seats whoever pressed something, or lights up the seat that they have.
// It reports whether the input is used up.
func (j *joining) listen(app *shell.App, in controls.Input, s *lobby.Seats) (used bool) {
	pressed := func(device controls.Device, joins bool) {
		if joins && join(s, device) {
			used = true
			app.Sound.Play(sound.MenuConfirm)
		}
		if seat := s.Of(personAt(device)); seat >= 0 {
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

// join seats a device's person. A friend who joins a lone person's keys splits them as Multiplayer
// does: W A S D for player 1, and the arrows for player 2.
func join(s *lobby.Seats, device controls.Device) bool {
	if lone := loneSeat(s); lone >= 0 && (device == controls.WASD || device == controls.Arrows) {
		s[lone] = personAt(controls.Arrows)
		s.Join(lobby.Device(controls.WASD))
		if friend := s.Of(personAt(controls.WASD)); friend > lone {
			s[lone], s[friend] = s[friend], s[lone]
		}
		return true
	}
	return s.Of(personAt(device)) < 0 && s.Join(lobby.Device(device))
}
