// Package kit holds what several twists do alike: react to meals, find a fair
// cell, show and remove items, and hold or reverse snakes. It has no twist itself.
package kit
