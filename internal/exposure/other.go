//go:build darwin || windows || js

package exposure

// Watch has nothing to wait for on this system.
func Watch(func()) {}
