package seats

import (
	"image"
	"slices"
	"time"

	"snake/components"
	"snake/internal/controls"
	"snake/systems"
	"snake/systems/twists/kit"
)

// grace is how long a step that would crash a lone person waits for a late turn.
const grace = 80 * time.Millisecond

// People is the Controller of the people at this computer. It gathers their turns and taps between two steps.
type People struct {
	// Desk is who they are, and what each steers with.
	Desk

	commands []components.Command
	headings []components.Direction
}

// NewPeople gives each person of a world, in order, one of the sets of devices.
func NewPeople(w *components.World, devices [][]controls.Device) *People {
	return PeopleOf(w.People(), devices)
}

// PeopleOf is NewPeople for some of the players. Any for whom there are no devices are left out.
func PeopleOf(players []*components.Player, devices [][]controls.Device) *People {
	p := &People{}
	for i, player := range players[:min(len(players), len(devices))] {
		p.Desk = append(p.Desk, &Person{Player: player, devices: slices.Clone(devices[i])})
	}
	return p
}

// Ready is false for a moment when a lone person is about to crash, in case a turn comes late.
func (p *People) Ready(w *components.World, overdue time.Duration) bool {
	player := p.Lone()
	if player == nil || player.Snake == nil || overdue >= grace {
		return true
	}
	next, _ := p.queuedHeadings(player)
	snake := player.Snake
	return !snake.Body.Moved || !kit.InTheWay(w, snake, next)
}

// Commands appends the turns and taps that have been gathered, and forgets them.
func (p *People) Commands(_ *components.World, commands []components.Command) []components.Command {
	commands, p.commands = append(commands, p.commands...), p.commands[:0]
	for _, who := range p.Desk {
		commands = who.button.commands(who.Player, commands)
	}
	return commands
}

// Close has nothing to release.
func (*People) Close(*components.World) {}

// Gathered is the turns that wait for the next step.
func (p *People) Gathered() []components.Command { return p.commands }

// Listen takes this tick's turns from keys and gamepads, and reports whether any direction was pressed.
func (p *People) Listen(in controls.Input, keys *controls.Keymap) (pressed bool) {
	for _, who := range p.Desk {
		if who.Player.Snake == nil {
			continue
		}
		_, last := p.queuedHeadings(who.Player)
		for _, turn := range in.Turns(keys, last, who.devices...) {
			p.turn(who.Player, turn)
			pressed = true
		}
	}
	return pressed
}

// ListenForActions takes this tick's state of each person's action button. A lone person has the right mouse button too.
func (p *People) ListenForActions(in controls.Input, keys *controls.Keymap) {
	for _, who := range p.Desk {
		pressed, held := in.ActionButton(keys, who.devices...)
		if p.Lone() != nil {
			pressed, held = pressed || in.Mouse.Right.Pressed, held || in.Mouse.Right.Held
		}
		who.button.update(pressed, held)
	}
}

// Pressed is the directions that a lone, living person has pressed in this tick, in order. Unlike Listen, it gathers none.
func (p *People) Pressed(in controls.Input, keys *controls.Keymap) []components.Direction {
	who := p.Desk[0]
	return in.Turns(keys, who.Player.Snake.Body.Entered, who.devices...)
}

// Steer has a lone, living person's snake make its next move with a heading.
func (p *People) Steer(heading components.Direction) { p.turn(p.Lone(), heading) }

// TurnTowards turns a living player's snake to the side on which a point lies, given as its offset from the head.
func (p *People) TurnTowards(player *components.Player, offset image.Point) {
	_, last := p.queuedHeadings(player)
	switch vertical := last == components.Up || last == components.Down; {
	case vertical && offset.X < 0:
		p.turn(player, components.Left)
	case vertical && offset.X > 0:
		p.turn(player, components.Right)
	case !vertical && offset.Y < 0:
		p.turn(player, components.Up)
	case !vertical && offset.Y > 0:
		p.turn(player, components.Down)
	}
}

// turn keeps a turn only if the input system will, so that replays hold no commands that do nothing.
func (p *People) turn(player *components.Player, to components.Direction) {
	if control := p.queuedControl(player); systems.QueueTurn(&control, player.Snake, to) {
		p.commands = append(p.commands, components.Command{Player: player.Slot, Direction: to})
	}
}

// queuedControl is a copy of a living player's Control, as it will be once it has the gathered turns.
func (p *People) queuedControl(player *components.Player) components.Control {
	control := *player.Control
	for _, command := range p.commands {
		if command.Player == player.Slot {
			systems.QueueTurn(&control, player.Snake, command.Direction)
		}
	}
	return control
}

// queuedHeadings are where a living player goes in the next step, and after its last queued turn.
func (p *People) queuedHeadings(player *components.Player) (next, last components.Direction) {
	control := p.queuedControl(player)
	if control.Queued == 0 {
		return player.Snake.Heading(), player.Snake.Heading()
	}
	return control.Turns[0], control.Turns[control.Queued-1]
}

// NextHeadings is where each player goes in the next step, by slot, so that eyes can answer a key at once.
func (p *People) NextHeadings(w *components.World) []components.Direction {
	p.headings = p.headings[:0]
	for _, player := range w.Players {
		var next components.Direction
		if player.Snake != nil {
			next, _ = p.queuedHeadings(player)
		}
		p.headings = append(p.headings, next)
	}
	return p.headings
}
