//go:build !js

// Package yield keeps long work on a goroutine from freezing a web page, which has one thread,
// and draws only while every goroutine waits.
package yield

// IfDue lets a page draw and read input, if it has waited long enough. On a desktop it does nothing.
func IfDue() {}
