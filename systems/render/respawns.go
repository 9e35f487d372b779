package render

// drawRespawns marks, with the player's badge, each spot where a snake is about to return.
func drawRespawns(s *stage) {
	if s.World.Round.Over() {
		return
	}
	for player := range drawnPlayers.In(s.World) {
		life, slot := player.Life, *player.Color
		if player.Snake != nil || !life.Returning() {
			continue
		}
		s.wantBeacon(player, centreOf(life.Spot))
		look := s.theme.Player(int(slot))
		if s.tiny() {
			s.tinyThing(life.Spot, look.Main, true)
			continue
		}
		ring, badge := upright, upright
		if !s.dotted {
			// The ring closes in as the time comes.
			seconds := (float32(life.ReturnAt-s.World.Round.Step) - s.progress) * float32(s.World.Beat.Interval.Seconds())
			if badge = upright.times(0.8); !s.view.reducedMotion {
				ring = facing(s.cycle(4, 0)).times(1 + 0.7*clamp(seconds))
			}
		}
		at, t := s.pixel(centreOf(life.Spot)), opaque.fade(1-s.wreckAlpha(player))
		s.stamp(s.picture("respawn", slot), at, ring, t)
		s.stamp(s.picture("player", slot), at, badge, t)
		s.stamp(s.picture(string(look.Pattern), slot), at, badge, t)
	}
}
