package render

import (
	"cmp"

	"snake/components"
)

// teamMarks differ in shape and in lightness, so that teams can be told apart with no colour.
var teamMarks = [...]string{"team-1", "team-2", "team-3", "team-4"}

func teamMark(team int) string { return teamMarks[(team-1)%len(teamMarks)] }

// styleOf is how a player's snakes look: in its own colour, and with its team's mark if it has one.
func (s *stage) styleOf(player *components.Player, slot components.Color) snakeStyle {
	c := snakeStyle{slot: slot, alpha: 1, team: player.Team(), outfit: s.Outfit.wornBy(player)}
	if c.team > 0 && player.AtDesk() {
		for _, other := range s.World.Players {
			c.ownNeck = c.ownNeck || other != player && other.AtDesk() && other.Allied(player)
		}
	}
	return c
}

// marks are the pictures for a snake's first segment and for the rest of its body.
func (s *stage) marks(c *snakeStyle) (neck, body *region) {
	own := s.picture(cmp.Or(string(c.outfit.Skin), string(s.theme.Player(int(c.slot)).Pattern)), c.slot)
	if c.team == 0 {
		return own, own
	}
	if body = s.picture(teamMark(c.team), 0); c.ownNeck {
		return own, body
	}
	return body, body
}
