package game

import (
	"fmt"
	"os"

	"snake/internal/browser"
)

// start runs the game in a page.
func start(string) (status int) {
	if err := browser.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "snake:", err)
		return 1
	}
	return 0
}
