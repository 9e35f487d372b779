//go:build !windows

package disk

// Outside Windows, an open file is in nobody's way.

func inUse(error) bool   { return false }
func blocked(error) bool { return false }
