// Package layout has no code. Its tests hold the project's shape: which way
// imports run, and what the simulation may not use.
package layout
