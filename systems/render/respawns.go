package render

// drawRespawns marks, with the player's badge, each spot where a snake is about to return.
func drawRespawns(s *stage) {
	if s.World.Round.Over() {
		return
	}
	for _, player := range s.World.Players {
		life, slot := player.Life, *player.Color
		if player.Snake != nil || life.Out() || life.Deaths == 0 {
			continue
		}
		look := s.theme.Player(int(slot))
		if s.tiny() {
			s.speck(life.Spot, look.Main, true)
			continue
		}
		at, scale := s.pixel(centreOf(life.Spot)), float32(1)
		if !s.dotted && !s.view.calm {
			// The ring closes in as the time comes.
			steps := float32(life.ReturnAt-s.World.Round.Step) - s.progress
			scale += 0.7 * clamp(steps*float32(s.World.Beat.Interval.Seconds()))
		}
		s.animate(spriteNamed("respawn"), slot, at, scale, 0)
		t := opaque.fade(1 - s.wreckAlpha(player))
		s.stamp(s.picture("player", slot), at, upright, t)
		s.stamp(s.picture(string(look.Pattern), slot), at, upright, t)
	}
}
