package components

// Score is what a player has won. It outlives the player's snakes.
type Score struct {
	Points int
	Winner bool
	Gauges Gauges
}

// ScoreType is the Score component.
var ScoreType = NewType[Score]()
