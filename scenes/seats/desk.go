package seats

import (
	"slices"
	"strings"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/words"
)

// AllDevices is what a person steers with who plays alone.
func AllDevices() []controls.Device {
	return []controls.Device{controls.Arrows, controls.WASD, controls.AnyPad, controls.Touchscreen}
}

// Person is a player at this computer, with the devices that steer their snake.
type Person struct {
	Player  *components.Player
	Ready   bool // for the round to start
	devices []controls.Device
	button  actionButton
	labels  keyLabels
}

// keyLabels are made on first use, as keys have no local names before that.
type keyLabels struct{ steering, action string }

// DeviceNames names what steers: "W A S D", "Gamepad 2".
func (who *Person) DeviceNames(keymap *controls.Keymap) string { return who.keyLabels(keymap).steering }

// ActionNames names the action button: "Q", "Q or Gamepad X".
func (who *Person) ActionNames(keymap *controls.Keymap) string { return who.keyLabels(keymap).action }

// Swipes gives the touchscreen, or the half of it, on which the person steers.
func (who *Person) Swipes() (device controls.Device, ok bool) {
	if i := slices.IndexFunc(who.devices, controls.Device.IsTouch); i >= 0 {
		return who.devices[i], true
	}
	return device, false
}

func (who *Person) keyLabels(keymap *controls.Keymap) keyLabels {
	if who.labels != (keyLabels{}) {
		return who.labels
	}
	var steering, actions []string
	for _, device := range who.devices {
		switch {
		case device == controls.AnyPad, device.IsTouch():
		case device.IsPad():
			steering, actions = append(steering, words.PadName(device)), append(actions, lang.T("Gamepad X"))
		default:
			steering, actions = append(steering, keymap.Label(device)), append(actions, controls.KeyLabel(keymap[device][controls.ActionKey]))
		}
	}
	if len(steering) == 0 {
		steering, actions = []string{lang.T("Any gamepad")}, []string{lang.T("Gamepad X")}
	}
	who.labels = keyLabels{steering: strings.Join(steering, "  /  "), action: actions[0]}
	for _, other := range actions[1:] {
		who.labels.action = lang.T("%s or %s", who.labels.action, other)
	}
	return who.labels
}

// Desk is the people at this computer. It hands gamepads out as they come and go.
type Desk []*Person

// Lone is the player of the only person, or nil if there are several or none.
func (d Desk) Lone() *components.Player {
	if len(d) != 1 {
		return nil
	}
	return d[0].Player
}

// Devices is what each person steers with now.
func (d Desk) Devices() (devices [][]controls.Device) {
	for _, who := range d {
		devices = append(devices, who.devices)
	}
	return devices
}

// ForgetDeviceNames is for when keys or the language may have changed.
func (d Desk) ForgetDeviceNames() {
	for _, who := range d {
		who.labels = keyLabels{}
	}
}

// ListenForReady makes ready whoever pressed a direction or their action button. It reports whether anybody became so, and whether all are.
func (d Desk) ListenForReady(in controls.Input, keys *controls.Keymap) (anybody, all bool) {
	all = true
	for _, who := range d {
		acted, _ := in.ActionButton(keys, who.devices...)
		if !who.Ready && (acted || len(in.Turns(keys, components.Up, who.devices...)) > 0) {
			who.Ready, anybody = true, true
		}
		all = all && who.Ready
	}
	return anybody, all
}

// FollowPads takes unplugged gamepads from their people, and reports whether
// anybody lost one. A free gamepad joins by pressing any button.
func (d Desk) FollowPads(in controls.Input) (lost bool) {
	for _, pad := range in.Unplugged {
		if who := d.holderOf(pad); who != nil {
			who.devices, who.labels = slices.DeleteFunc(who.devices, func(held controls.Device) bool { return held == pad }), keyLabels{}
			lost = true
		}
	}
	for _, pad := range in.Pads {
		if device := controls.Gamepad(pad.ID); pad.Pressed != 0 && d.holderOf(device) == nil {
			if who := d.nextForPad(); who != nil {
				who.devices, who.labels = append(who.devices, device), keyLabels{}
			}
		}
	}
	return lost
}

func (d Desk) holderOf(pad controls.Device) *Person {
	for _, who := range d {
		if slices.Contains(who.devices, pad) || slices.Contains(who.devices, controls.AnyPad) {
			return who
		}
	}
	return nil
}

// nextForPad is the first person with nothing to steer by, or else the first without a gamepad.
func (d Desk) nextForPad() (next *Person) {
	for _, who := range d {
		if len(who.devices) == 0 {
			return who
		}
		if next == nil && !slices.ContainsFunc(who.devices, controls.Device.IsPad) {
			next = who
		}
	}
	return next
}

// DropAbsentPads takes away the gamepads that have gone since a round was
// left, so that others can join in their place.
func (d Desk) DropAbsentPads(pads []controls.Pad) {
	absent := func(device controls.Device) bool {
		return device != controls.AnyPad && device.IsPad() &&
			!slices.ContainsFunc(pads, func(pad controls.Pad) bool { return controls.Gamepad(pad.ID) == device })
	}
	for _, who := range d {
		who.devices = slices.DeleteFunc(who.devices, absent)
	}
}
