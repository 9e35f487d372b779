package components

// Nature is what a player's snakes will do that cannot be seen on the board.
// Twists declare it and bots read it; no core rule does.
type Nature uint8

// What a snake can be like.
const (
	WinsByLength    Nature = 1 << iota // it survives meeting a shorter snake's head
	KeepsGrowing                       // its tail never leaves its cell
	ReversesOnMeals                    // its head and tail change places at each raspberry
	StaysFed                           // its health is full again after every move that it survives
	GrowsLate                          // a meal holds its tail back in the next move, and not in the same one
	FallsAway                          // it is in nobody's way in the step in which it starves, sinks or leaves the board
)

// NatureType is the Nature component.
var NatureType = NewType[Nature]()

// Has reports whether n has any of the given natures.
func (n Nature) Has(natures Nature) bool { return n&natures != 0 }

// NatureOf is all that has been declared of a player.
func (w *World) NatureOf(player *Player) Nature {
	if nature := Get(w, player.Entity, NatureType); nature != nil {
		return *nature
	}
	return 0
}

// DeclareNature adds to every player's nature.
func (w *World) DeclareNature(nature Nature) {
	for _, player := range w.Players {
		Attach(w, player.Entity, NatureType, w.NatureOf(player)|nature)
	}
}
