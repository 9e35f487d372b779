package match

import (
	"fmt"
	"strconv"
	"strings"

	"snake/components"
)

// ParseSize reads a board's size as people write it: "32x24".
func ParseSize(text string) (components.Size, error) {
	across, down, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	width, badWidth := strconv.Atoi(strings.TrimSpace(across))
	height, badHeight := strconv.Atoi(strings.TrimSpace(down))
	if badWidth != nil || badHeight != nil {
		return components.Size{}, fmt.Errorf("%q is not a size like 32x24", text)
	}
	return components.Size{Width: width, Height: height}, nil
}
