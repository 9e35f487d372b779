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
}

// catalogue is written only while the package is initialised.
var catalogue []Mode

func register(mode Mode) Mode {
	catalogue = append(catalogue, mode)
	slices.SortFunc(catalogue, func(a, b Mode) int {
		return cmp.Or(cmp.Compare(cmp.Or(a.Order, math.MaxInt), cmp.Or(b.Order, math.MaxInt)), strings.Compare(a.ID, b.ID))
	})
	return mode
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
