//go:build !linux

package sound

func quietenDriver() {}
