package scenes

import (
	"image"
	"slices"

	"snake/components"
	"snake/internal/controls"
	"snake/systems"
)

// person is a player at the desk, with the devices that steer their snake.
type person struct {
	player  *components.Player
	devices []controls.Device
	label   string // names the devices; made on first use, as keys have no local names before that
}

// steering gathers people's turns between two steps.
type steering struct {
	people   []person
	commands []components.Command
	intents  []components.Direction
}

// newSteering seats the people of a world at their devices, in order. With
// none given, each has a keyboard layout, and a lone player everything.
func newSteering(w *components.World, devices [][]controls.Device) steering {
	var s steering
	for _, player := range w.Players {
		if !player.Control.Bot {
			s.people = append(s.people, person{player: player, devices: []controls.Device{controls.Layouts[len(s.people)]}})
		}
	}
	switch {
	case len(devices) == len(s.people):
		for i := range s.people {
			s.people[i].devices = slices.Clone(devices[i])
		}
	case len(s.people) == 1:
		s.people[0].devices = loneDevices()
	}
	return s
}

// listen takes this tick's turns, and reports whether any direction was pressed.
func (s *steering) listen(in controls.Input, keys *controls.Keymap) (pressed bool) {
	for _, who := range s.people {
		if who.player.Snake == nil {
			continue
		}
		_, last := s.headings(who.player)
		for _, turn := range in.Turns(keys, last, who.devices...) {
			s.offer(who.player, turn)
			pressed = true
		}
	}
	return pressed
}

// point turns a lone player's snake to the side on which the mouse was clicked, given as its offset from the head.
func (s *steering) point(offset image.Point) {
	player := s.people[0].player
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
	if len(s.people) != 1 || s.people[0].player.Snake == nil {
		return false
	}
	snake := s.people[0].player.Snake
	next, _ := s.headings(snake.Player)
	ahead := w.Board.Next(snake.Head.Position(), next)
	tailLeaves := ahead == snake.Tail().Position() && snake.Body.Owed == 0
	return snake.Body.Moved && !tailLeaves && w.Board.Traits(ahead).Has(components.IsSolid)
}
