package bot

// passesTeamMate reports whether the other is an ally's snake, and a rule lets s go through it.
func (v *view) passesTeamMate(s, other *simSnake) bool {
	return other.team == s.team && other.Player != s.Player && v.world.Passes(s.Snake, other.Head)
}

// belongsToTeamMate reports whether an ally is nearer to a meal. A snake that is getting hungry looks after itself.
func (v *view) belongsToTeamMate(s *simSnake, meal visit) bool {
	if s.team == 0 {
		return false
	}
	if hunger := v.world.HungerOf(s.Player); hunger != nil && hunger.Left < hunger.Max/2 {
		return false
	}
	at := v.position(meal.at)
	for i := range v.snakes {
		other := &v.snakes[i]
		if other.team == s.team && other.Player != s.Player && v.board.Distance(other.Head.Position(), at) < int(meal.time) {
			return true
		}
	}
	return false
}
