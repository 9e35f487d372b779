package cli

import (
	"os"
	"path/filepath"
	"strings"
)

// expandPatterns replaces each pattern, such as *.gnl, by the files that it matches, as Windows' shells
// leave that to the program. A name that matches nothing stays, for the command to complain of.
func expandPatterns(names []string) (expanded []string) {
	for _, name := range names {
		found := matching(name)
		if found == nil {
			found = []string{name}
		}
		expanded = append(expanded, found...)
	}
	return expanded
}

// matching is not filepath.Glob, which minds letter case and cannot enter a folder named "old [1]".
func matching(pattern string) (paths []string) {
	if _, err := os.Lstat(pattern); err == nil {
		return []string{pattern}
	}
	parent, last := filepath.Dir(pattern), strings.ToLower(filepath.Base(pattern))
	if parent == pattern || !strings.ContainsAny(pattern, "*?[") {
		return nil
	}
	for _, folder := range matching(parent) {
		entries, _ := os.ReadDir(folder) // what is no folder holds no match
		for _, entry := range entries {
			name := strings.ToLower(entry.Name())
			hidden := name[0] == '.' && last[0] != '.'
			if matches, _ := filepath.Match(last, name); name == last || matches && !hidden {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}
