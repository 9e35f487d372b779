package controls

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
)

// Pad is one gamepad in one tick.
type Pad struct {
	ID                      ebiten.GamepadID
	Pressed, Repeated, Held Buttons
}

// Buttons is a set of gamepad buttons, named as on an Xbox pad. The D-pad and
// the left stick both give the four directions.
type Buttons uint16

// The buttons. The directions come in the order of components.Directions.
const (
	PadUp Buttons = 1 << iota
	PadRight
	PadDown
	PadLeft
	PadA
	PadB
	PadX
	PadY
	PadLeftShoulder
	PadRightShoulder
	PadSelect
	PadStart
	PadLeftTrigger
	PadRightTrigger
	PadRightStick // pressed in
)

func padDirection(direction components.Direction) Buttons { return PadUp << direction }

// A stick must be pushed further to point somewhere than to stay there, and
// clearly nearer to a new direction than to its old one, so that a thumb that
// rests on a boundary does not turn the snake back and forth.
const (
	stickPush    = 0.5
	stickRelease = 0.35
	stickFavour  = 1.3
)

// stickDirection is where a stick at (x, y) points, given where it last did.
func stickDirection(x, y float64, last Buttons) Buttons {
	var best Buttons
	var bestPush float64
	for direction, push := range [4]float64{-y, x, y, -x} {
		button, needed, weight := padDirection(components.Direction(direction)), stickPush, 1.0
		if button == last {
			needed, weight = stickRelease, stickFavour
		}
		if push >= needed && push*weight > bestPush {
			best, bestPush = button, push*weight
		}
	}
	return best
}

// padButtons says where each button is on a pad that Ebitengine knows.
var padButtons = map[Buttons]ebiten.StandardGamepadButton{
	PadUp:            ebiten.StandardGamepadButtonLeftTop,
	PadRight:         ebiten.StandardGamepadButtonLeftRight,
	PadDown:          ebiten.StandardGamepadButtonLeftBottom,
	PadLeft:          ebiten.StandardGamepadButtonLeftLeft,
	PadA:             ebiten.StandardGamepadButtonRightBottom,
	PadB:             ebiten.StandardGamepadButtonRightRight,
	PadX:             ebiten.StandardGamepadButtonRightLeft,
	PadY:             ebiten.StandardGamepadButtonRightTop,
	PadLeftShoulder:  ebiten.StandardGamepadButtonFrontTopLeft,
	PadRightShoulder: ebiten.StandardGamepadButtonFrontTopRight,
	PadLeftTrigger:   ebiten.StandardGamepadButtonFrontBottomLeft,
	PadRightTrigger:  ebiten.StandardGamepadButtonFrontBottomRight,
	PadRightStick:    ebiten.StandardGamepadButtonRightStick,
	PadSelect:        ebiten.StandardGamepadButtonCenterLeft,
	PadStart:         ebiten.StandardGamepadButtonCenterRight,
}

// plainLayout is the usual numbering on a pad that Ebitengine does not know, as a line of SDL's database.
// Only such a line can name the hat: read as buttons, it comes after however many the pad has.
const plainLayout = ",Gamepad,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,back:b8,start:b9," +
	"dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1"

// readPad gives the buttons that are down, and the position of the left stick.
func readPad(id ebiten.GamepadID) (held Buttons, x, y float64) {
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		_, _ = ebiten.UpdateStandardGamepadLayoutMappings(ebiten.GamepadSDLID(id) + plainLayout) // its test shows that it parses
	}
	for button, standard := range padButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, standard) {
			held |= button
		}
	}
	return held,
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
}
