package render

// drawGhost draws the snakes of another round, faintly.
func drawGhost(s *stage) {
	if s.Ghost == nil {
		return
	}
	progress := s.progress
	if s.Ghost.Round.Over() && s.Ghost.Round.Step < s.World.Round.Step {
		progress = 1
	}
	s.clip(s.Board)
	for _, snake := range s.Ghost.Snakes {
		s.track.follow(snake, s.Ghost.Board, progress)
		s.snake(&coat{slot: *snake.Head.Color, alpha: ghostAlpha, ghost: true})
	}
	s.clip(s.area)
}
