// Package presentation holds what players see and hear of particular twists, in a
// file for each. It is the one package outside the simulation that draws from a
// twist's own components: render, hud and sound know no twist.
//
// A file's init function calls render.Add for a render system, hud.Add for a
// line of the status bar, and sound.Add for a sound. No other file changes.
package presentation
