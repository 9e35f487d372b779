package matchtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// Modes plays every mode as it comes, and with every twist.
func (s Suite) Modes(t *testing.T) {
	t.Parallel()
	for _, mode := range modes.All() {
		t.Run(mode.ID, func(t *testing.T) {
			t.Parallel()
			s.holdsUp(t, match.Default(mode), 60)
			for i, twist := range twists.All() {
				setup := cramped(mode, 1+i%2*3, uint64(i)).With(twist)
				if twists.Check(setup.Twists) == nil {
					s.holdsUp(t, setup, 40)
				}
			}
		})
	}
}

// Pairs plays every pair of twists.
func (s Suite) Pairs(t *testing.T) {
	t.Parallel()
	all := twists.All()
	for i, first := range all {
		t.Run(first.ID, func(t *testing.T) {
			t.Parallel()
			for j, second := range all[i:] {
				if twists.Contradiction(first, second) != "" {
					continue
				}
				for _, snakes := range []int{1, 4} {
					s.holdsUp(t, cramped(modes.Multi, snakes, uint64(i*len(all)+j)).With(first, second), 70)
				}
			}
		})
	}
}

// LargerSets plays seeded sets of up to twelve twists.
func (s Suite) LargerSets(t *testing.T) {
	t.Parallel()
	for seed := range uint64(s.Sets) {
		dice := rand.New(rand.NewPCG(seed, 0))
		setup := cramped(modes.Multi, 1+int(seed%2)*3, seed)
		if seed%4 >= 2 {
			setup.Level = warpedLevel()
		}
		all := twists.All()
		for _, i := range dice.Perm(len(all))[:3+dice.IntN(10)] {
			if with := setup.With(all[i]); with.Check() == nil {
				setup = with
			}
		}
		s.holdsUp(t, setup, 150)
	}
}

// OddBoards plays every twist on a level with warps, and on the narrowest boards.
func (s Suite) OddBoards(t *testing.T) {
	t.Parallel()
	for seed, twist := range twists.All() {
		for _, snakes := range []int{1, 4} {
			setup := cramped(modes.Multi, snakes, uint64(seed)).With(twist)
			setup.Level = warpedLevel()
			s.holdsUp(t, setup, 100)
		}
		for _, size := range []components.Size{{Width: 4, Height: 4}, {Width: 4, Height: 15}} {
			setup := cramped(modes.Multi, 1, uint64(seed)).With(twist)
			setup.Board = size
			s.holdsUp(t, setup, 100)
		}
	}
}

// ExtremeNumbers plays seeded mixes with the twists' numbers at their limits.
func (s Suite) ExtremeNumbers(t *testing.T) {
	t.Parallel()
	for seed := range uint64(s.Sets) {
		dice := rand.New(rand.NewPCG(seed, 1))
		setup := cramped(modes.All()[dice.IntN(len(modes.All()))], 1+dice.IntN(2), seed)
		setup.Board = sized(match.MinSide+dice.IntN(8), match.MinSide+dice.IntN(8))
		setup.Raspberries = []int{0, 1, 3, match.MaxRaspberries}[dice.IntN(4)]
		all := twists.All()
		for _, i := range dice.Perm(len(all))[:1+dice.IntN(8)] {
			var numbers []int
			for _, param := range all[i].Params {
				numbers = append(numbers, []int{param.Min, param.Max}[dice.IntN(2)])
			}
			if with := setup.With(all[i].With(numbers...)); with.Check() == nil {
				setup = with
			}
		}
		s.holdsUp(t, setup, 80)
	}
}

// MostSnakes plays every twist with as many snakes as a round can have.
func (s Suite) MostSnakes(t *testing.T) {
	t.Parallel()
	for seed, twist := range twists.All() {
		setup := cramped(modes.Multi, 0, uint64(seed)).With(twist)
		setup.Board, setup.Seats = sized(90, 90), match.Seats(0, slices.Repeat([]string{"easy"}, match.MaxSnakes)...)
		if !s.covers(setup) {
			continue
		}
		m, err := match.New(setup, nil)
		if err != nil {
			t.Fatalf("%s: %v", Describe(setup), err)
		}
		for range 30 {
			m.Step(Forage(m.World, setup.Seed))
		}
		if err := systemstest.Check(m.World); err != nil {
			t.Errorf("%s: %v", Describe(setup), err)
		}
	}
}

// cramped is small, well fed and slow, so that much happens in few steps and clocks run fast.
func cramped(mode modes.Mode, snakes int, seed uint64) match.Setup {
	setup := match.Default(mode)
	setup.Board, setup.Speed, setup.Raspberries, setup.Seed = components.Size{Width: 14, Height: 12}, 2, 3, seed
	setup.Seats = match.Seats(snakes)
	return setup
}

// warpedLevel has wrapping edges, walls, a two-way warp, and a one-way warp onto the edge.
func warpedLevel() *components.Terrain {
	at := func(x, y int) components.Position { return components.Position{X: x, Y: y} }
	beyond := func(exit components.Position) *components.Warp {
		warp := components.WarpTo(exit)
		warp.Beyond = true
		return &warp
	}
	level := &components.Terrain{
		Name: "warped", Size: components.Size{Width: 16, Height: 13}, Wraps: true,
		Gates: []components.Gate{
			{At: at(2, 2), Pair: 1, Warp: beyond(at(12, 10))},
			{At: at(12, 10), Pair: 1, Warp: beyond(at(2, 2))},
			{At: at(11, 3), Pair: 2, Warp: new(components.WarpTo(at(0, 8)))},
			{At: at(0, 8), Pair: 2},
		},
	}
	for x := 4; x < 10; x++ {
		level.Walls = append(level.Walls, at(x, 0), at(x, 5))
	}
	return level
}

// Describe names a setup in a failure.
func Describe(setup match.Setup) string { return fmt.Sprintf("%s, seed %d", setup.Key(), setup.Seed) }

func sized(width, height int) components.Size { return components.Size{Width: width, Height: height} }
