package theme

// Slots is the number of player colours, and of patterns.
const Slots = 8

// Pattern names the sprite that repeats along a player's body.
type Pattern string

var patterns = [Slots]Pattern{
	"pattern-spot", "pattern-chevron", "pattern-band", "pattern-cross",
	"pattern-ring", "pattern-dash", "pattern-twin", "pattern-diamond",
}

// Player is the look of one slot. Dark is its outline and Light its pattern.
type Player struct {
	Tones
	Pattern Pattern
}

// Player is the look of any slot from 0. Colours repeat every 8 slots, and each
// repeat shifts the patterns by one, so the first 64 slots all differ.
func (t *Theme) Player(slot int) Player {
	return Player{t.players[slot%Slots], patterns[(slot+slot/Slots)%Slots]}
}
