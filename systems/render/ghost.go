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
	for snake := range drawnSnakes.In(s.Ghost) {
		s.track.follow(s.Ghost, snake, progress)
		s.snake(&snakeStyle{slot: *snake.Head.Color, alpha: ghostAlpha, ghost: true})
	}
}
