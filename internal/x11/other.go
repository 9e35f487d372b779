//go:build darwin || windows || js

package x11

// Window is always nil on this system.
type Window struct{}

// Find finds nothing.
func Find(func()) *Window { return nil }

// Fullscreen is false.
func (*Window) Fullscreen() bool { return false }

// LeaveFullscreen does nothing.
func (*Window) LeaveFullscreen() {}

// UseInputMethod does nothing.
func (*Window) UseInputMethod(bool) {}
