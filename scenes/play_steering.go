package scenes

import (
	"image"
	"slices"
	"strings"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/systems"
)

// helm is a person's hold on a snake.
type helm struct {
	player  *components.Player
	devices []controls.Device
	label   string // names the devices; made on first use, as keys have no local names before that
}

// steering gathers people's turns between two steps.
type steering struct {
	helms    []helm
	commands []components.Command
	intents  []components.Direction
}

// newSteering seats the people of a world at their devices, in order. With
// none given, each has a keyboard layout, and a lone player everything.
func newSteering(w *components.World, devices [][]controls.Device) steering {
	var s steering
	for _, player := range w.Players {
		if !player.Control.Bot {
			s.helms = append(s.helms, helm{player: player, devices: []controls.Device{controls.Layouts[len(s.helms)]}})
		}
	}
	switch {
	case len(devices) == len(s.helms):
		for i := range s.helms {
			s.helms[i].devices = slices.Clone(devices[i])
		}
	case len(s.helms) == 1:
		s.helms[0].devices = loneDevices()
	}
	return s
}

// loneDevices is what a person steers with who has the desk alone.
func loneDevices() []controls.Device {
	return []controls.Device{controls.Arrows, controls.WASD, controls.AnyPad}
}

// devices is who holds what now, for the next round.
func (s *steering) devices() (devices [][]controls.Device) {
	for _, h := range s.helms {
		devices = append(devices, h.devices)
	}
	return devices
}

// listen takes this tick's turns, and reports whether any direction was pressed.
func (s *steering) listen(in controls.Input, keys *controls.Keymap) (pressed bool) {
	for _, h := range s.helms {
		if h.player.Snake == nil {
			continue
		}
		_, last := s.headings(h.player)
		for _, turn := range in.Turns(keys, last, h.devices...) {
			s.offer(h.player, turn)
			pressed = true
		}
	}
	return pressed
}

// point turns a lone player's snake to the side on which the mouse was clicked, given as its offset from the head.
func (s *steering) point(offset image.Point) {
	player := s.helms[0].player
	_, last := s.headings(player)
	switch across := last == components.Up || last == components.Down; {
	case across && offset.X < 0:
		s.offer(player, components.Left)
	case across && offset.X > 0:
		s.offer(player, components.Right)
	case !across && offset.Y < 0:
		s.offer(player, components.Up)
	case !across && offset.Y > 0:
		s.offer(player, components.Down)
	}
}

// offer keeps a turn if the input system will, so that replays hold no dead keys.
func (s *steering) offer(player *components.Player, turn components.Direction) {
	if control := s.queued(player); systems.QueueTurn(&control, player.Snake, turn) {
		s.commands = append(s.commands, components.Command{Player: player.Slot, Direction: turn})
	}
}

// queued is a copy of a living player's Control, as it will be once it has the gathered turns.
func (s *steering) queued(player *components.Player) components.Control {
	control := *player.Control
	for _, command := range s.commands {
		if command.Player == player.Slot {
			systems.QueueTurn(&control, player.Snake, command.Direction)
		}
	}
	return control
}

// headings are where a living player goes in the next step, and after its last queued turn.
func (s *steering) headings(player *components.Player) (next, last components.Direction) {
	control := s.queued(player)
	if control.Queued == 0 {
		return player.Snake.Heading(), player.Snake.Heading()
	}
	return control.Turns[0], control.Turns[control.Queued-1]
}

// looking is each player's next heading by slot, for the eyes to show at once.
func (s *steering) looking(w *components.World) []components.Direction {
	s.intents = s.intents[:0]
	for _, player := range w.Players {
		var next components.Direction
		if player.Snake != nil {
			next, _ = s.headings(player)
		}
		s.intents = append(s.intents, next)
	}
	return s.intents
}

// inPeril reports whether a lone player's next move looks like a crash.
func (s *steering) inPeril(w *components.World) bool {
	if len(s.helms) != 1 || s.helms[0].player.Snake == nil {
		return false
	}
	snake := s.helms[0].player.Snake
	next, _ := s.headings(snake.Player)
	ahead := w.Board.Next(snake.Head.Position(), next)
	tailLeaves := ahead == snake.Tail().Position() && snake.Body.Owed == 0
	return snake.Body.Moved && !tailLeaves && w.Board.Traits(ahead).Has(components.IsSolid)
}

// followPads lets go of gamepads that were unplugged, and reports whether
// somebody held one. A free gamepad joins by pressing any button.
func (s *steering) followPads(in controls.Input) (lost bool) {
	for _, pad := range in.Unplugged {
		if h := s.holder(pad); h != nil {
			h.devices, h.label = slices.DeleteFunc(h.devices, func(d controls.Device) bool { return d == pad }), ""
			lost = true
		}
	}
	for _, pad := range in.Pads {
		if device := controls.Gamepad(pad.ID); pad.Pressed != 0 && s.holder(device) == nil {
			if h := s.wantingPad(); h != nil {
				h.devices, h.label = append(h.devices, device), ""
			}
		}
	}
	return lost
}

func (s *steering) holder(pad controls.Device) *helm {
	for i, h := range s.helms {
		if slices.Contains(h.devices, pad) || slices.Contains(h.devices, controls.AnyPad) {
			return &s.helms[i]
		}
	}
	return nil
}

// wantingPad is the first person with nothing to steer by, or else the first without a gamepad.
func (s *steering) wantingPad() (wanting *helm) {
	for i, h := range s.helms {
		if len(h.devices) == 0 {
			return &s.helms[i]
		}
		if wanting == nil && !slices.ContainsFunc(h.devices, controls.Device.IsPad) {
			wanting = &s.helms[i]
		}
	}
	return wanting
}

// keys names what steers: "W A S D", "Gamepad 2".
func (h *helm) keys(keymap *controls.Keymap) string {
	if h.label != "" {
		return h.label
	}
	var names []string
	for _, device := range h.devices {
		switch {
		case device == controls.AnyPad:
		case device.IsPad():
			names = append(names, padName(device))
		default:
			names = append(names, keymap.Label(device))
		}
	}
	if h.label = strings.Join(names, "  /  "); h.label == "" {
		h.label = lang.T("Any gamepad")
	}
	return h.label
}
