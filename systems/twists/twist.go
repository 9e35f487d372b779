// Package twists holds the optional rules, one a file. Any of them can be added
// to any mode, and they combine because they speak only the vocabulary of
// package components.
package twists

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"snake/systems"
)

// Twist is a named set of systems.
type Twist struct {
	ID     string
	Name   string
	About  string // one line, for players
	Params Params
	// Conflicts are the twists that contradict this one. One side declares it.
	Conflicts []Conflict
	// VariesSpeed is set if the twist changes the beat as the round goes on.
	VariesSpeed bool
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
	return ps[slices.IndexFunc(ps, func(p Param) bool { return p.Name == name })].Value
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

// String gives the form that Parse reads: "wrap", "timer=90", "poison=2,3".
func (t Twist) String() string {
	text, separator := t.ID, "="
	for _, param := range t.Params {
		text += separator + strconv.Itoa(param.Value)
		separator = ","
	}
	return text
}

// Parse reads a twist's ID, followed by any of its numbers.
func Parse(text string) (Twist, error) {
	id, numbers, hasNumbers := strings.Cut(text, "=")
	twist, err := ByID(id)
	if err != nil || !hasNumbers {
		return twist, err
	}
	var values []int
	for number := range strings.SplitSeq(numbers, ",") {
		if len(values) == len(twist.Params) {
			return Twist{}, fmt.Errorf("too many numbers in %q: write it like %s", text, twist)
		}
		value, err := strconv.Atoi(strings.TrimSpace(number))
		if err != nil {
			return Twist{}, fmt.Errorf("%q in %q is not a whole number: write it like %s", number, text, twist)
		}
		values = append(values, value)
	}
	twist = twist.With(values...)
	return twist, twist.checkParams()
}

// MarshalText writes every number, so that a stored twist outlives a change of defaults.
func (t Twist) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText is Parse.
func (t *Twist) UnmarshalText(text []byte) (err error) {
	*t, err = Parse(string(text))
	return err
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
