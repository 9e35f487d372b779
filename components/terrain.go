package components

// Terrain is the fixed scenery of a level.
type Terrain struct {
	Name   string     `json:"name"`
	Size   Size       `json:"size"`
	Wraps  bool       `json:"wraps"` // open edges lead to the opposite side
	Walls  []Position `json:"walls"`
	Starts []Pose     `json:"starts"`
	Coiled bool       `json:"coiled,omitempty"` // snakes unroll forward from their starts
	Gates  []Gate     `json:"gates"`
}

// Gate is one cell of a level's warp.
type Gate struct {
	At   Position `json:"at"`
	Pair int      `json:"pair"`           // from 1; gates that belong together share it
	Warp *Warp    `json:"warp,omitempty"` // nil on the exit of a one-way warp, and on a random warp
	// Random marks a warp whose exit chance picks anew for each snake.
	Random bool `json:"random,omitempty"`
}
