package components

// Terrain is a level as a round opens on it: its scenery, the things laid out on it, and what is to be done with them.
type Terrain struct {
	Name   string     `json:"name"`
	About  string     `json:"about,omitempty"` // its author's line for players
	Size   Size       `json:"size"`
	Wraps  bool       `json:"wraps"` // open edges lead to the opposite side
	Walls  []Position `json:"walls"`
	Starts []Pose     `json:"starts"`
	Coiled bool       `json:"coiled,omitempty"` // snakes unroll forward from their starts
	Gates  []Gate     `json:"gates"`

	Things []Placement `json:"things,omitempty"` // in reading order
	Task   Task        `json:"task,omitzero"`
}

// Placement is a tile of package tiles on a cell.
type Placement struct {
	Tile string `json:"tile"` // its ID
	Pose
}

// Task is the goals that are about a level's things. With both, the exit opens once everything is eaten.
type Task struct {
	EatEverything bool `json:"eat_everything,omitempty"`
	ReachExit     bool `json:"reach_exit,omitempty"`
	// Puzzle has a lone person make one move for each key. Par is the fewest moves that clear it, if that is known.
	Puzzle bool `json:"puzzle,omitempty"`
	Par    int  `json:"par,omitempty"`
}

// HasGoal reports whether the task ends the round.
func (t Task) HasGoal() bool { return t.EatEverything || t.ReachExit }

// Gate is one cell of a level's warp.
type Gate struct {
	At   Position `json:"at"`
	Pair int      `json:"pair"`           // from 1; gates that belong together share it
	Warp *Warp    `json:"warp,omitempty"` // nil on the exit of a one-way warp, and on a random warp
	// Random marks a warp whose exit chance picks anew for each snake.
	Random bool `json:"random,omitempty"`
}
