//go:build !js

package disk

import "github.com/gofrs/flock"

// Lock keeps other copies of the game from something. The system releases it however the game stops.
type Lock = flock.Flock

// NewLock names a lock by a file, which it makes when it is first taken.
func NewLock(path string) *Lock { return flock.New(path) }
