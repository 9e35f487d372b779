// Package proptest runs property tests from a fixed seed, so that they pass or
// fail the same way every time. -rapid.seed=0 draws a fresh one.
package proptest

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

// Check is rapid.Check.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, property)
}
