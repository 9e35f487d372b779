package editor

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/editor"
	"snake/scenes/ui"
)

// pen turns the mouse, a finger, the keys and gamepads into the editor's strokes.
type pen struct {
	at     components.Position
	from   components.Position // where the stroke began
	heldBy heldBy
	poised bool // a finger is on the board, and may yet turn out to be half of a pinch
}

// heldBy is the button or key that keeps a stroke going until it is released.
type heldBy uint8

const (
	byMouse heldBy = iota
	byKey
	// byAnchor is a line or rectangle that was begun with a tap, and ends with another.
	byAnchor
)

// shiftCells is how far Shift moves the cursor.
const shiftCells = 5

var (
	drawKeys  = []ebiten.Key{ebiten.KeySpace, ebiten.KeyEnter, ebiten.KeyNumpadEnter}
	eraseKeys = []ebiten.Key{ebiten.KeyDelete, ebiten.KeyBackspace}
	arrows    = [...]controls.Action{components.Up: controls.Up, components.Right: controls.Right, components.Down: controls.Down, components.Left: controls.Left}
)

func (p *pen) follow(f *ui.Frame, doc *editor.Document, brush editor.Brush, view *canvas) {
	in, mouse := f.In, f.In.Mouse
	if len(in.Fingers) > 0 {
		p.followFingers(in.Fingers, doc, brush, view)
		return
	}
	cell, over := view.cellAt(mouse.At)
	clicked := over && (mouse.Left.Pressed || mouse.Right.Pressed)
	if clicked || mouse.Moved && (over || doc.Drawing() && p.heldBy == byMouse) {
		p.at = cell
	}
	p.move(in, doc.Level().Size)
	doc.Drag(p.at)

	begin := func(by heldBy, erase bool) {
		p.from, p.heldBy, brush.Erase = p.at, by, erase
		doc.Begin(brush, p.at)
	}
	switch {
	case doc.Drawing() && p.heldBy == byAnchor && (clicked || in.Did(controls.Confirm)):
		doc.End()
	case clicked:
		begin(byMouse, mouse.Right.Pressed)
	case in.Did(controls.Confirm), in.KeyPressed(eraseKeys...):
		begin(byKey, in.KeyPressed(eraseKeys...))
	}
	switch {
	case p.holds(in):
	case p.heldBy == byKey && p.at == p.from && (brush.Tool == editor.Line || brush.Tool == editor.Rectangle):
		p.heldBy = byAnchor
	default:
		doc.End()
	}
}

// followFingers draws with one finger, once it moves or is lifted. A second finger takes the stroke back.
func (p *pen) followFingers(fingers []controls.Finger, doc *editor.Document, brush editor.Brush, view *canvas) {
	finger := fingers[0]
	if len(fingers) > 1 && (!doc.Drawing() || !finger.Released) {
		p.poised = false
		doc.Cancel()
		return
	}
	if finger.Pressed {
		p.from, p.poised = view.cellAt(finger.From)
	}
	if p.poised {
		p.at, p.heldBy = p.from, byMouse
	}
	if p.poised && (finger.Tapped() || finger.Strayed && finger.At != finger.From) {
		p.poised = false
		doc.Begin(brush, p.from)
	}
	if doc.Drawing() && finger.Strayed {
		cell, _ := view.cellAt(finger.At)
		p.at = editor.Clamp(cell, doc.Level().Size)
		doc.Drag(p.at)
	}
	if finger.Released {
		doc.End()
	}
	view.cursor = p.at // or the board would slide under the finger
}

func (p *pen) move(in controls.Input, size components.Size) {
	cells := 1
	if in.Shift {
		cells = shiftCells
	}
	for heading, action := range arrows {
		for i := 0; i < cells && in.Did(action); i++ {
			p.at = p.at.Step(components.Direction(heading))
		}
	}
	p.at = editor.Clamp(p.at, size)
}

func (p *pen) holds(in controls.Input) bool {
	switch p.heldBy {
	case byMouse:
		return in.Mouse.Left.Held || in.Mouse.Right.Held
	case byKey:
		return in.KeyHeld(drawKeys...) || in.KeyHeld(eraseKeys...) ||
			slices.ContainsFunc(in.Pads, func(pad controls.Pad) bool { return pad.Held&controls.PadA != 0 })
	}
	return true
}
