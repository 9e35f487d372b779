package components

// Side is on players who win and lose together. A player without one is on a side of its own.
type Side uint8

// SideType is the Side component.
var SideType = NewType[Side]()

// Allied reports whether two players are the same, or on the same side.
func (p *Player) Allied(other *Player) bool {
	return p == other || p.Side != nil && other.Side != nil && *p.Side == *other.Side
}
