package components

// Supply says what the respawn systems put on the board.
type Supply struct {
	// Raspberries is how many are kept on the board.
	Raspberries int
	// ExtraChance is the chance in percent, each step, of one more.
	ExtraChance int
	// Worth is a raspberry's mean value, by which twists scale their own points.
	Worth int
	// Planned are the cells of the next raspberries. After them, chance decides.
	Planned []Position
	// Starts are the first snakes' places, by slot. Further players start at random.
	Starts []Pose
	// Coiled starts snakes on a single cell, from which they unroll.
	Coiled bool
}

// SupplyType is the Supply singleton.
var SupplyType = NewType[Supply]()
