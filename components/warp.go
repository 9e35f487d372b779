package components

// Warp sends a head that enters its cell elsewhere, heading kept.
type Warp struct {
	// Exits is where a head goes, by its heading.
	Exits [4]Position `json:"exits"`
	// Beyond makes the head come out one cell past the exit, not on it.
	Beyond bool `json:"beyond"`
}

// WarpType is the Warp component.
var WarpType = NewType[Warp]()

// WarpTo is a warp that puts every head on one cell.
func WarpTo(exit Position) Warp { return Warp{Exits: [4]Position{exit, exit, exit, exit}} }
