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

// BestScore is the most points that any player has.
func (w *World) BestScore() (best int) {
	for _, player := range w.Players {
		best = max(best, player.Score.Points)
	}
	return best
}

// Leader is the one player with the most points, or nil if several share them.
func (w *World) Leader() (leader *Player) {
	best := w.BestScore()
	for _, player := range w.Players {
		if player.Score.Points == best {
			if leader != nil {
				return nil
			}
			leader = player
		}
	}
	return leader
}
