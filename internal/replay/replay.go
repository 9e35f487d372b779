// Package replay records rounds and plays them again.
//
// A replay holds a setup, everybody's commands, every decision of chance, and
// checksums along the way. A file holds no snapshot, so a replay is played from its
// start once; seeking then starts from checkpoints. docs/replay-format.md gives the format.
package replay

import (
	"time"

	"snake/components"
	"snake/internal/match"
)

// Extension ends the name of a replay's file.
const Extension = ".replay"

// The limits of a replay. A recorder stops short of them; the reader refuses what is past them.
const (
	maxSteps = 10_000_000
	maxBytes = 32 << 20 // of a file, and of what it unpacks to
)

// checkEvery is the number of steps between checksums. They do not compress,
// so a small file cannot hold a replay that takes long to play.
const checkEvery = 64

// Replay is a recorded round. It never changes, so goroutines may share it.
type Replay struct {
	Header
	tracks tracks
}

// Header is what a replay says of itself. Playing it to the end verifies all
// but Played and Practice.
type Header struct {
	Setup    match.Setup `json:"setup"`
	Played   time.Time   `json:"played,omitzero"`
	Practice bool        `json:"practice,omitempty"` // it was rewound

	Steps   int                `json:"steps"`
	Elapsed time.Duration      `json:"elapsed"`
	Outcome components.Outcome `json:"outcome"`
	Points  []int              `json:"points"` // by slot
	Hash    uint64             `json:"hash,string"`
}

// at is the header with the match's present state as its end.
func (h Header) at(m *match.Match) Header {
	round := m.World.Round
	h.Steps, h.Elapsed, h.Outcome, h.Hash = round.Step, round.Elapsed, round.Outcome, m.Hash()
	h.Points = make([]int, len(m.Setup.Seats))
	for slot, player := range m.World.Players {
		h.Points[slot] = player.Score.Points
	}
	return h
}
