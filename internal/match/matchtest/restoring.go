package matchtest

import (
	"errors"
	"fmt"
	"testing"

	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// eachModeAndTwist gives every mode as it comes, and every twist alone, in a crowd, on a level, and with two others.
func (s Suite) eachModeAndTwist(t *testing.T, check func(setup match.Setup) error) {
	t.Parallel()
	run := func(name string, setups ...match.Setup) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, setup := range setups {
				if !s.covers(setup) || setup.Check() != nil {
					continue
				}
				if err := check(setup); err != nil {
					t.Errorf("%s: %v", Describe(setup), err)
				}
			}
		})
	}
	for _, mode := range modes.All() {
		run("mode-"+mode.ID, match.Default(mode), cramped(mode, 4, 1))
	}
	all := twists.All()
	for i, twist := range all {
		crowd := cramped(modes.Multi, 4, uint64(i)).With(twist)
		level := crowd
		level.Level = warpedLevel()
		run(twist.ID, cramped(modes.Multi, 1, uint64(i)).With(twist), crowd, level, crowd.With(all[(i+5)%len(all)], all[(i+11)%len(all)]))
	}
}

// Restoring checks that a restored world plays on as the original does.
func (s Suite) Restoring(t *testing.T) { s.eachModeAndTwist(t, restores) }

func restores(setup match.Setup) error {
	original, err := match.New(setup, nil)
	if err != nil {
		return err
	}
	restored, _ := match.New(setup, nil)
	for step := 0; step < 150 && !original.Over(); step++ {
		switch step % 14 {
		case 0: // into a world that has gone its own way
			for range 5 {
				restored.Step(Forage(restored.World, setup.Seed+1))
			}
			restored.World.Restore(original.World.Snapshot())
		case 7: // into a new one
			restored, _ = match.New(setup, nil)
			restored.World.Restore(original.World.Snapshot())
		}
		commands := Forage(original.World, setup.Seed)
		original.Step(commands)
		restored.Step(commands)
		err := systemstest.Check(restored.World)
		if err == nil && original.World.Snapshot().Hash() != restored.World.Snapshot().Hash() {
			err = errors.New("a rule keeps state outside components, or goes by the order of a donburi.Query")
		}
		if err != nil {
			return fmt.Errorf("step %d: %w\n%s\nrestored:\n%s", step+1, err, systemstest.Draw(original.World), systemstest.Draw(restored.World))
		}
	}
	return nil
}
