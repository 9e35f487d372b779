package render

import (
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

// Times, in seconds.
const (
	bumpTime  = 0.3
	wreckTime = 0.9 // a wreck is gone before its snake returns
)

// drawnPlayers have their wrecks, and the spot where they will return, in their Life.
var drawnPlayers = components.NewQuery[components.Player](filter.Contains(components.LifeType, components.ColorType))

// drawWrecks draws dead snakes. They bump what they hit, and then fade, unless the round is over.
func drawWrecks(s *stage) {
	s.clip(s.Board)
	for player := range drawnPlayers.In(s.World) {
		alpha := s.wreckAlpha(player)
		if alpha == 0 {
			continue
		}
		age := s.sinceCrash(player)
		for i := range player.Life.Wrecks {
			wreck := &player.Life.Wrecks[i]
			if len(wreck.Cells) == 0 {
				continue
			}
			c := snakeStyle{slot: *player.Color, alpha: alpha, face: face{dazed: true, turn: headings[wreck.Heading]}}
			if before := headings[wreck.Cells[0].Heading]; !s.dotted {
				c.face.turn = before.towards(c.face.turn, easeOut(age/bumpTime*3)).along(before.clockwise(), 0.001).unit()
			}
			s.track.followWreck(wreck, lunge(wreck, age))
			s.snake(&c)
		}
	}
}

// wreckAlpha is 0 for a player with no wreck to show. It follows the steps and
// not the clock, so that a replay shows the same after a seek.
func (s *stage) wreckAlpha(player *components.Player) float32 {
	if player.Snake != nil || len(player.Life.Wrecks) == 0 {
		return 0
	}
	steps := s.World.Round.Step - player.Life.DiedAt
	if steps == 0 && s.World.Round.Over() {
		return 1
	}
	seconds := (float32(steps) + s.progress) * float32(s.World.Beat.Interval.Seconds())
	return 1 - easeOut(seconds/wreckTime)
}

// lunge is how far a head is into its fatal move, so many seconds after it.
func lunge(wreck *components.Wreck, age float32) float32 {
	switch wreck.Crash.Cause {
	case "":
		return 0
	case components.HitHead:
		return 0.55*easeOut(age/bumpTime*3) + 0.12*hump(age/bumpTime) // they meet in the cell between them
	}
	return 0.3 * hump(easeOut(age/bumpTime))
}
