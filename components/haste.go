package components

// Haste is on a player whose snake makes two moves in each step in which the action
// button is down, and pays for that in length. A twist keeps it up to date, and bots read it.
type Haste struct {
	Steps int // how many more such steps it can pay for
}

// HasteType is the Haste component.
var HasteType = NewType[Haste]()

// CanHurry reports whether a player's snake would make two moves in the coming step, with the button down.
func (w *World) CanHurry(player *Player) bool {
	haste := Get(w, player.Entity, HasteType)
	return haste != nil && haste.Steps > 0
}
