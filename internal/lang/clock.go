package lang

import (
	"fmt"
	"time"
)

// Clock is a time in minutes and whole seconds, "2:05", in every language.
func Clock(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}
