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

// BestScore is the most points that any of the players has.
func BestScore(players []*Player) (best int) {
	for _, player := range players {
		best = max(best, player.Score.Points)
	}
	return best
}

// Leader is the one of the players with the most points, or nil if several share them.
func Leader(players []*Player) (leader *Player) {
	best := BestScore(players)
	for _, player := range players {
		if player.Score.Points == best {
			if leader != nil {
				return nil
			}
			leader = player
		}
	}
	return leader
}
