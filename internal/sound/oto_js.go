package sound

import "syscall/js"

// bufferSize is left to oto: on a plain-http page, most sizes make it panic.
const bufferSize = 0

// repeatGesture tells oto of the key or tap that asked for the first sound. It starts only at one that comes after it is opened.
func repeatGesture() {
	if activation := js.Global().Get("navigator").Get("userActivation"); activation.Truthy() && activation.Get("hasBeenActive").Bool() {
		js.Global().Get("document").Call("dispatchEvent", js.Global().Get("Event").New("mouseup"))
	}
}
