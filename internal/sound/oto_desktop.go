//go:build !js

package sound

import "time"

const bufferSize = 40 * time.Millisecond

// repeatGesture is for browsers.
func repeatGesture() {}
