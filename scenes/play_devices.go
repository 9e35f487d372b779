package scenes

import (
	"slices"
	"strings"

	"snake/internal/controls"
	"snake/internal/lang"
)

// loneDevices is what a person steers with who has the desk alone.
func loneDevices() []controls.Device {
	return []controls.Device{controls.Arrows, controls.WASD, controls.AnyPad}
}

// devices is who holds what now, for the next round.
func (s *steering) devices() (devices [][]controls.Device) {
	for _, who := range s.people {
		devices = append(devices, who.devices)
	}
	return devices
}

// followPads lets go of gamepads that were unplugged, and reports whether
// somebody held one. A free gamepad joins by pressing any button.
func (s *steering) followPads(in controls.Input) (lost bool) {
	for _, pad := range in.Unplugged {
		if who := s.holder(pad); who != nil {
			who.devices, who.label = slices.DeleteFunc(who.devices, func(d controls.Device) bool { return d == pad }), ""
			lost = true
		}
	}
	for _, pad := range in.Pads {
		if device := controls.Gamepad(pad.ID); pad.Pressed != 0 && s.holder(device) == nil {
			if who := s.wantingPad(); who != nil {
				who.devices, who.label = append(who.devices, device), ""
			}
		}
	}
	return lost
}

func (s *steering) holder(pad controls.Device) *person {
	for i, who := range s.people {
		if slices.Contains(who.devices, pad) || slices.Contains(who.devices, controls.AnyPad) {
			return &s.people[i]
		}
	}
	return nil
}

// wantingPad is the first person with nothing to steer by, or else the first without a gamepad.
func (s *steering) wantingPad() (wanting *person) {
	for i, who := range s.people {
		if len(who.devices) == 0 {
			return &s.people[i]
		}
		if wanting == nil && !slices.ContainsFunc(who.devices, controls.Device.IsPad) {
			wanting = &s.people[i]
		}
	}
	return wanting
}

// keys names what steers: "W A S D", "Gamepad 2".
func (who *person) keys(keymap *controls.Keymap) string {
	if who.label != "" {
		return who.label
	}
	var names []string
	for _, device := range who.devices {
		switch {
		case device == controls.AnyPad:
		case device.IsPad():
			names = append(names, padName(device))
		default:
			names = append(names, keymap.Label(device))
		}
	}
	if who.label = strings.Join(names, "  /  "); who.label == "" {
		who.label = lang.T("Any gamepad")
	}
	return who.label
}

// dropAbsentPads lets go of the gamepads that have gone since a round was
// left, so that others can join in their place.
func (s *steering) dropAbsentPads(pads []controls.Pad) {
	absent := func(d controls.Device) bool {
		return d != controls.AnyPad && !slices.Contains(controls.Layouts[:], d) &&
			!slices.ContainsFunc(pads, func(pad controls.Pad) bool { return controls.Gamepad(pad.ID) == d })
	}
	for i := range s.people {
		who := &s.people[i]
		who.devices = slices.DeleteFunc(who.devices, absent)
	}
}
