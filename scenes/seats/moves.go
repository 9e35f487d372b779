package seats

import (
	"snake/components"
	"snake/internal/controls"
)

// Pressed is the directions that a lone, living person has pressed in this tick, in order. Unlike Listen, it gathers none.
func (p *People) Pressed(in controls.Input, keys *controls.Keymap) []components.Direction {
	who := p.Desk[0]
	return in.Turns(keys, who.Player.Snake.Body.Entered, who.devices...)
}

// Steer has a lone, living person's snake make its next move with a heading.
func (p *People) Steer(heading components.Direction) { p.turn(p.Lone(), heading) }
