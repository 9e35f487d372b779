//go:build darwin || windows

package exposure

// Watch has nothing to wait for on this system.
func Watch(func()) {}
