package scenes

import (
	"slices"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/sound"
)

// followPads frees the seat of a gamepad that has gone.
func (l *lobby) followPads(in controls.Input) {
	l.pads = l.pads[:0]
	for _, pad := range in.Pads {
		l.pads = append(l.pads, controls.Gamepad(pad.ID))
	}
	for _, device := range in.Unplugged {
		if seat := slices.Index(l.seats[:], personAt(device)); seat >= 0 {
			l.seats[seat] = nobody
		}
	}
}

// open recalls the last lobby, which has to wait until the gamepads are known.
func (l *lobby) open(in controls.Input) {
	l.opened = true
	if last := seatingNamed(l.app.Settings.Lobby, l.pads); l.remembers && last.people() > 0 {
		l.seats = last
	}
	// A button that is still down opened the lobby, so a lone person holds that gamepad.
	if opener := slices.IndexFunc(in.Pads, func(pad controls.Pad) bool { return pad.Held != 0 }); opener >= 0 && l.seats.people() == 1 {
		l.seats[slices.IndexFunc(l.seats[:], func(who occupant) bool { return who.isPerson })] = personAt(l.pads[opener])
	}
}

// admit seats whoever pressed something, or lights up the seat that they have.
// It reports whether that was all that the input meant.
func (l *lobby) admit(in controls.Input) (spent bool) {
	pressed := func(device controls.Device, joins bool) {
		if joins && !slices.Contains(l.seats[:], personAt(device)) && l.seats.join(device) {
			spent = true
			l.app.Sound.Play(sound.MenuConfirm)
		}
		if seat := slices.Index(l.seats[:], personAt(device)); seat >= 0 {
			l.pressedAt[seat] = l.app.Now
		}
	}
	for _, key := range in.Pressed {
		if layout, _, steers := l.app.Keys.Find(key); steers {
			pressed(layout, !controls.MovesFocus(key))
			spent = spent || !controls.MovesFocus(key)
		}
	}
	for _, pad := range in.Pads {
		if pad.Pressed != 0 {
			pressed(controls.Gamepad(pad.ID), pad.Pressed&joinButtons != 0)
		}
	}
	return spent
}

// invitation says how one more person can join.
func (l *lobby) invitation() string {
	if l.seats.people() == match.MaxHumans {
		return lang.T("Four people is the most. Bots can take the other seats.")
	}
	for _, layout := range controls.Layouts {
		if !slices.Contains(l.seats[:], personAt(layout)) && !slices.ContainsFunc(l.app.Keys[layout][:], controls.MovesFocus) {
			return lang.T("To join, press a button on a gamepad, or one of these keys:") + "\n" + l.layouts[layout]
		}
	}
	return lang.T("To join, press a button on a gamepad.")
}
