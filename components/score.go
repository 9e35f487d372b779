package components

// Score is what a player has won. It outlives the player's snakes.
type Score struct {
	Points int
	Winner bool
	Gauges Gauges
}

// ScoreType is the Score component.
var ScoreType = NewType[Score]()

// Add changes the points, but never to below 0, and returns the change that it made.
func (s *Score) Add(points int) int {
	points = max(points, -s.Points)
	s.Points += points
	return points
}
