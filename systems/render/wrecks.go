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
			c := s.styleOf(player, *player.Color)
			c.alpha, c.face = alpha, face{dazed: true, turn: headings[wreck.Heading]}
			if before := headings[wreck.Cells[0].Heading]; !s.dotted {
				c.face.turn = before.towards(c.face.turn, easeOut(age/bumpTime*3)).along(before.clockwise(), 0.001).unit()
			}
			toGo := s.wayToCrash(player, wreck)
			if toGo > 0 {
				c.face, c.alpha = face{}, 1
			}
			s.track.followWreck(wreck, toGo, lunge(wreck, age))
			s.pale = i > 0
			s.snake(&c)
		}
	}
	s.pale = false
}

// wayToCrash is the share of a fast snake's earlier moves that its picture has yet to make.
func (s *stage) wayToCrash(player *components.Player, wreck *components.Wreck) float32 {
	if wreck.EarlierMoves == 0 || player.Life.DiedAt != s.World.Round.Step {
		return 0
	}
	return clamp(1 - s.progress/lastMoveBegins(wreck.EarlierMoves))
}

// lastMoveBegins is the progress at which the picture has made so many moves of a step, and has one left.
func lastMoveBegins(earlierMoves int) float32 { return float32(earlierMoves) / float32(earlierMoves+1) }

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
