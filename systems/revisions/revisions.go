// Package revisions lets old replays play by the rules of their day. Modes and
// twists list today's systems; table.go says what each revision added or
// exchanged, and the package's other files keep the systems that were replaced.
//
// You need it only to change the outcome of a rule that has been released.
package revisions

import (
	"errors"
	"fmt"
	"slices"

	"snake/systems"
)

// First is the revision of the first release.
const First = 1

// ErrNewer is a revision that this game does not know.
var ErrNewer = errors.New("the round needs a newer version of the game")

// change is a system that a revision brought.
type change struct {
	revision int
	system   string           // its ID
	replaces []systems.System // none if it was added
}

// Check refuses a revision that cannot be played.
func Check(revision int) error {
	switch {
	case revision > Newest:
		return fmt.Errorf("%w: its rules are revision %d, and this one knows up to %d", ErrNewer, revision, Newest)
	case revision < First:
		return fmt.Errorf("there is no revision %d of the rules", revision)
	}
	return nil
}

// At is today's systems as they were at a revision.
func At(revision int, today []systems.System) []systems.System { return undo(table, revision, today) }

// undo takes back, latest first, the changes that came after a revision.
func undo(changes []change, revision int, rules []systems.System) []systems.System {
	for _, c := range slices.Backward(changes) {
		if c.revision <= revision {
			continue
		}
		var earlier []systems.System
		for _, system := range rules {
			if system.ID == c.system {
				earlier = append(earlier, c.replaces...)
			} else {
				earlier = append(earlier, system)
			}
		}
		rules = earlier
	}
	return rules
}
