package components

// Side is on players who share a score, and win and lose together. A player without one is on a side of its own.
type Side uint8

// SideType is the Side component.
var SideType = NewType[Side]()

// Allied reports whether two players are the same, or on the same side.
func (p *Player) Allied(other *Player) bool {
	return p == other || p.Side != nil && other.Side != nil && *p.Side == *other.Side
}

// Team is the number by which people know a player's side, from 1. It is 0 without a Side.
func (p *Player) Team() int {
	if p.Side == nil {
		return 0
	}
	return int(*p.Side) + 1
}

// SidePoints is the points of a player and of its allies among the players.
func (p *Player) SidePoints(players []*Player) (points int) {
	if p.Side == nil {
		return p.Score.Points
	}
	for _, other := range players {
		if p.Allied(other) {
			points += other.Score.Points
		}
	}
	return points
}

// ChosenTeam is on a player whose seat names a team, from 1. It does nothing until a twist deals out sides.
type ChosenTeam int

// ChosenTeamType is the ChosenTeam component.
var ChosenTeamType = NewType[ChosenTeam]()
