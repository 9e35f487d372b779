package twists

import (
	"fmt"
	"strconv"
	"strings"
)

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
