package components

// Control says who steers a player, and holds the input that is still to act.
type Control struct {
	Bot    bool
	Turns  [2]Direction
	Queued int // how many of Turns are waiting

	// The action button does nothing until a twist reads it.
	Holding bool // it is down
	Tapped  bool // it went down since the last move, and may be up again
}

// ControlType is the Control component.
var ControlType = NewType[Control]()

// Command is the only way into a match: keys, pads, bots and replays all become one.
type Command struct {
	Player    int       // the player's slot
	Direction Direction // or NoTurn
	Action    Action
	Color     Color // only with Sit and Recolor
}

// NoTurn is the Direction of a Command that only carries an Action.
const NoTurn Direction = 4

// Action is what a player does besides turning. A tap of the action button is a Press and a Release.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	Press
	Release
	Sit     // a newcomer takes the seat, in the command's Color
	Recolor // the seat changes to that Color
)
