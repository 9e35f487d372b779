// Package modes is the catalogue of games. A mode is one file that lists
// systems and twists; adding the file puts it in the menu, the command line,
// the scores, the replays and the catalogue-wide tests.
package modes

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"snake/components"
	"snake/systems"
	"snake/systems/twists"
)

// Mode is a way to play. Players may change everything in it but its systems.
type Mode struct {
	ID    string
	Name  string
	About string // one line, for players
	Order int    // its place in lists; without one it follows the rest

	Board       components.Size
	Speed       int      // steps a second
	Raspberries int      // kept on the board
	Humans      int      // seats for people
	Bots        []string // and a seat for each of these

	Systems []systems.System
	Twists  []twists.Twist
	// OnLevels are more systems, for a round on a level.
	OnLevels []systems.System
}

// catalogue is written only before the game starts.
var catalogue []Mode

func register(mode Mode) Mode {
	catalogue = append(catalogue, mode)
	slices.SortFunc(catalogue, func(a, b Mode) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.Order, math.MaxInt), cmp.Or(b.Order, math.MaxInt)), strings.Compare(a.ID, b.ID))
	})
	return mode
}

// Add puts a mode from another module in the catalogue, unless there is a mistake in it. game.Run calls it.
func Add(mode Mode) error {
	_, unknown := ByID(mode.ID)
	switch {
	case !twists.IsID(mode.ID):
		return fmt.Errorf("mode %q: an ID is lower-case letters, digits and hyphens", mode.ID)
	case unknown == nil:
		return fmt.Errorf("mode %s: another mode has that ID", mode.ID)
	case mode.Name == "" || mode.About == "" || len(mode.Systems) == 0:
		return fmt.Errorf("mode %s: it needs a Name, an About and Systems", mode.ID)
	}
	for _, twist := range mode.Twists {
		if _, err := twists.ByID(twist.ID); err != nil {
			return fmt.Errorf("mode %s: its twist %q is not in the catalogue: list it in the plugin's Twists", mode.ID, twist.ID)
		}
	}
	register(mode)
	return nil
}

// All lists the modes as the menu does.
func All() []Mode { return slices.Clone(catalogue) }

// ByID finds a mode, whatever the letter case. The error lists the known ones.
func ByID(id string) (Mode, error) {
	var known []string
	for _, mode := range catalogue {
		if strings.EqualFold(mode.ID, strings.TrimSpace(id)) {
			return mode, nil
		}
		known = append(known, mode.ID)
	}
	return Mode{}, fmt.Errorf("unknown mode %q: choose from %s", id, strings.Join(known, ", "))
}

func board(width, height int) components.Size { return components.Size{Width: width, Height: height} }
