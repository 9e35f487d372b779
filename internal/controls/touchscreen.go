//go:build !js

package controls

// touchscreen is never touched on a desktop, where the system makes a finger into the mouse.
type touchscreen struct{}

func (touchscreen) poll() (fingers []Finger, density float64) { return nil, 0 }
