package components

// Hunger is how long a player's snake can go without food. Most players have none.
type Hunger struct {
	Left int // steps; the snake starves in the step that takes this to 0, unless it eats
	Max  int // what a meal restores Left to
}

// HungerType is the Hunger component.
var HungerType = NewType[Hunger]()

// HungerOf is a player's hunger, or nil if it never starves.
func (w *World) HungerOf(player *Player) *Hunger { return Get(w, player.Entity, HungerType) }
