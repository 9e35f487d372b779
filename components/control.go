package components

// Control says who steers a player, and holds the turns still to be made.
type Control struct {
	Bot    bool
	Turns  [2]Direction
	Queued int // how many of Turns are waiting
}

// ControlType is the Control component.
var ControlType = NewType[Control]()

// Command is the only way into a match: keys, pads, bots and replays all become one.
type Command struct {
	Player    int // the player's slot
	Direction Direction
}
