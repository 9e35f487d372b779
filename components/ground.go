package components

// Ground is what the floor does to health. Twists shape it and apply it; no core rule reads it.
//
// A head that enters a cell loses that cell's damage after the step's hunger, unless it eats
// there. Negative damage heals, even a snake that hunger has just taken to 0.
type Ground struct {
	Damage []int16 // by Board.Index
	// Usual is the damage of one layer of harmful ground. A cell may have several, or none yet.
	Usual int
	// ClosesEvery is the steps between the advances of harmful ground that closes in from the sides, or 0.
	ClosesEvery int
}

// GroundType is the Ground singleton. Most rounds have none.
var GroundType = NewType[Ground]()

// Ground is nil if the floor is harmless for the whole round.
func (w *World) Ground() *Ground { return Get(w, w.Singletons, GroundType) }

// DamageAt is the Ground's damage on a cell, and 0 off the board.
func (w *World) DamageAt(at Position) int {
	if ground := w.Ground(); ground != nil && w.Board.Contains(at) {
		return int(ground.Damage[w.Board.Index(at)])
	}
	return 0
}
