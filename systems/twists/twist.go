// Package twists holds the optional rules, one a file. Any of them can be added
// to any mode, and they combine because they share only what is in
// package components. What several of them do alike is in package kit.
//
// Every file but twist.go and twist_*.go is a twist, or a part of the one that it is named after.
package twists

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"snake/systems"
	"snake/systems/tiles"
)

// Twist is a named set of systems.
type Twist struct {
	ID    string
	Name  string
	About string // one line, for players
	// Action is set if the twist reads the action button. It is a word or two
	// that players see beside the button's key, such as "Leap".
	Action string
	Params Params
	// Conflicts are the twists that contradict this one. One side declares it.
	Conflicts []Conflict
	// VariesSpeed is set if the twist changes the beat as the round goes on.
	VariesSpeed bool
	// Timeless is set if no rule of the twist asks how much time has passed, which lets a puzzle's solver search far less.
	Timeless bool
	// Tiles are what levels can lay out of the twist, whether it is on or not.
	Tiles tiles.Set
	// Systems gives the twist's rules. What they remember belongs in components.
	Systems func(params Params) []systems.System
}

// Conflict names a twist that cannot be combined with the one declaring it.
type Conflict struct {
	With string
	Why  string
}

// Param is a number that tunes a twist.
type Param struct {
	Name     string
	Value    int // in the catalogue, the default
	Min, Max int
}

// Params are a twist's numbers, in the order in which they are written.
type Params []Param

// Value is that of the named parameter, which the twist must have declared.
func (ps Params) Value(name string) int {
	i := slices.IndexFunc(ps, func(p Param) bool { return p.Name == name })
	if i < 0 {
		panic("twists: no Param is named " + strconv.Quote(name))
	}
	return ps[i].Value
}

// Seconds is Value as a length of time.
func (ps Params) Seconds(name string) time.Duration {
	return time.Duration(ps.Value(name)) * time.Second
}

// With is the twist with its first parameters set to the values.
func (t Twist) With(values ...int) Twist {
	t.Params = slices.Clone(t.Params)
	for i, value := range values {
		t.Params[i].Value = value
	}
	return t
}

func (t Twist) checkParams() error {
	for _, p := range t.Params {
		if p.Value < p.Min || p.Value > p.Max {
			return fmt.Errorf("twist %s: %s must be from %d to %d, not %d", t.ID, p.Name, p.Min, p.Max, p.Value)
		}
	}
	return nil
}

// Rules is the systems of the twists, in the order in which they apply.
func Rules(picked ...Twist) []systems.System {
	var rules []systems.System
	for _, twist := range Merge(picked) {
		rules = append(rules, twist.Systems(twist.Params)...)
	}
	return rules
}
