package components

// Hunger is the health of a player's snake: how long it can go without food. Most players have none.
type Hunger struct {
	Left int // steps; the snake starves in the step that takes this to 0, unless it eats
	Max  int // what a meal restores Left to
	// Steady health does not drop with time. Only the Ground takes from it.
	Steady bool
}

// HungerType is the Hunger component.
var HungerType = NewType[Hunger]()

// HungerOf is a player's hunger, or nil if it has no health to lose.
func (w *World) HungerOf(player *Player) *Hunger { return Get(w, player.Entity, HungerType) }

// Starves reports whether time alone will kill a player's snake if it finds no food.
func (w *World) Starves(player *Player) bool {
	hunger := w.HungerOf(player)
	return hunger != nil && !hunger.Steady && !w.NatureOf(player).Has(StaysFed)
}
