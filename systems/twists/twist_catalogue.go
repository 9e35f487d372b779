package twists

import (
	"fmt"
	"slices"
	"strings"

	"snake/systems/tiles"
)

// catalogue is sorted by ID, and written only before the game starts.
var catalogue []Twist

func register(twist Twist) Twist {
	if err := enter(twist); err != nil {
		panic(err)
	}
	return twist
}

func enter(twist Twist) error {
	if err := tiles.Add(twist.ID, twist.Tiles); err != nil {
		return fmt.Errorf("twist %s: %w", twist.ID, err)
	}
	catalogue = append(catalogue, twist)
	slices.SortFunc(catalogue, byID)
	return nil
}

// Add puts a twist from another module in the catalogue, unless there is a mistake in it. game.Run calls it.
func Add(twist Twist) error {
	_, unknown := ByID(twist.ID)
	switch {
	case !IsID(twist.ID):
		return fmt.Errorf("twist %q: an ID is lower-case letters, digits and hyphens", twist.ID)
	case unknown == nil:
		return fmt.Errorf("twist %s: another twist has that ID", twist.ID)
	case twist.Name == "" || twist.About == "" || twist.Systems == nil:
		return fmt.Errorf("twist %s: it needs a Name, an About and Systems", twist.ID)
	}
	if err := twist.checkParams(); err != nil {
		return err
	}
	return enter(twist)
}

// IsID reports whether a twist or a mode may have this ID, which goes into command lines, settings and file names.
func IsID(id string) bool {
	return id != "" && id[0] != '-' && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

func byID(a, b Twist) int { return strings.Compare(a.ID, b.ID) }

// All lists the twists in catalogue order.
func All() []Twist { return slices.Clone(catalogue) }

// ByID finds a twist, whatever the letter case. The error lists the known ones.
func ByID(id string) (Twist, error) {
	var known []string
	for _, twist := range catalogue {
		if strings.EqualFold(twist.ID, strings.TrimSpace(id)) {
			return twist, nil
		}
		known = append(known, twist.ID)
	}
	return Twist{}, fmt.Errorf("unknown twist %q: choose from %s", id, strings.Join(known, ", "))
}

// Index finds a twist among others, whatever its numbers, or gives -1.
func Index(among []Twist, twist Twist) int {
	return slices.IndexFunc(among, func(other Twist) bool { return other.ID == twist.ID })
}

// Merge puts twists in catalogue order, in which they apply however they were
// picked. Of two with one ID, the later counts.
func Merge(lists ...[]Twist) []Twist {
	merged := slices.Concat(lists...)
	slices.Reverse(merged)
	slices.SortStableFunc(merged, byID)
	return slices.CompactFunc(merged, func(a, b Twist) bool { return a.ID == b.ID })
}

// Contradiction is why two twists cannot be combined, or "" if they can.
func Contradiction(a, b Twist) string {
	for _, pair := range [][2]Twist{{a, b}, {b, a}} {
		for _, conflict := range pair[0].Conflicts {
			if conflict.With == pair[1].ID {
				return conflict.Why
			}
		}
	}
	return ""
}

// Check refuses numbers out of range, and twists that contradict each other.
func Check(picked []Twist) error {
	for i, twist := range picked {
		if err := twist.checkParams(); err != nil {
			return err
		}
		for _, other := range picked[:i] {
			if why := Contradiction(other, twist); why != "" {
				return fmt.Errorf("twists %s and %s cannot be combined: %s", other.ID, twist.ID, why)
			}
		}
	}
	return nil
}
