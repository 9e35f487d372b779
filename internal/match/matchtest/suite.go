// Package matchtest holds what must be true of every mode and twist. The tests of
// package match run it on the whole catalogue, and gametest on a plugin.
package matchtest

import (
	"testing"

	"snake/internal/match"
)

// Suite is the properties, each a method that runs as a test.
type Suite struct {
	Only func(match.Setup) bool // the setups to play; nil for all
	Sets int                    // how many seeded mixes to draw
}

func (s Suite) covers(setup match.Setup) bool { return s.Only == nil || s.Only(setup) }

// Run runs every property as a subtest.
func (s Suite) Run(t *testing.T) {
	t.Run("Modes", s.Modes)
	t.Run("Pairs", s.Pairs)
	t.Run("LargerSets", s.LargerSets)
	t.Run("OddBoards", s.OddBoards)
	t.Run("Things", s.Things)
	t.Run("ExtremeNumbers", s.ExtremeNumbers)
	t.Run("MostSnakes", s.MostSnakes)
	t.Run("NoAllocation", s.NoAllocation)
	t.Run("Restoring", s.Restoring)
	t.Run("UnevenPaces", s.UnevenPaces)
	t.Run("IdleMoves", s.IdleMoves)
}
