// Package release tests that what players stored with an earlier release still opens whole.
//
// Each folder in testdata was made by playing that release in a window, and has
// every kind of stored file. Never edit one: add another for each new release.
package release
