package matchtest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"snake/components"
	"snake/systems/modes"
	"snake/systems/tiles"
	"snake/systems/twists"
)

// Things plays every twist on a level that has every tile, with each goal in turn.
func (s Suite) Things(t *testing.T) {
	t.Parallel()
	for seed, twist := range twists.All() {
		for _, snakes := range []int{1, 4} {
			setup := cramped(modes.Multi, snakes, uint64(seed)).With(twist)
			setup.Level = strewnLevel(uint64(seed + snakes))
			s.holdsUp(t, setup, 100)
			if !s.covers(setup) {
				continue
			}
			if err := restores(setup); err != nil {
				t.Errorf("%s: %v", Describe(setup), err)
			}
		}
	}
}

// strewnLevel is warpedLevel with two of each tile on its floor.
func strewnLevel(seed uint64) *components.Terrain {
	level, dice := warpedLevel(), rand.New(rand.NewPCG(seed, 2))
	level.Task = components.Task{EatEverything: seed&1 != 0, ReachExit: seed&2 != 0}
	kinds := tiles.All()
	for _, i := range dice.Perm(level.Size.Cells()) {
		at := level.Size.Position(i)
		taken := slices.Contains(level.Walls, at) || slices.ContainsFunc(level.Gates, func(gate components.Gate) bool { return gate.At == at })
		if count := len(level.Things); !taken && count < 2*len(kinds) {
			kind := kinds[count/2]
			pose := components.Pose{At: at, Heading: components.Direction(dice.IntN(len(kind.Symbols)))}
			level.Things = append(level.Things, components.Placement{Tile: kind.ID, Pose: pose})
		}
	}
	return level
}
