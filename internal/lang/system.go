//go:build !windows

package lang

import "github.com/jeandeaual/go-locale"

// systemLanguages are those that the player reads, the best first.
func systemLanguages() []string {
	names, _ := locale.GetLocales() // a system that names none gets English
	return names
}
