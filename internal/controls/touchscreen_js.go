package controls

import (
	"image"
	"slices"
	"syscall/js"
)

// touchscreen listens to the page itself, since Ebitengine loses a tap that fits inside one frame.
type touchscreen struct {
	strokes   Strokes
	listening bool
	coarse    bool // the device is made for fingers
	inUse     bool // or a finger was the last thing used, as on some laptops
	ratio     float64
}

func (t *touchscreen) poll() (fingers []Finger, density float64) {
	if !t.listening {
		t.listen()
	}
	if t.coarse || t.inUse {
		density = t.ratio
	}
	fingers = t.strokes.Next(t.ratio)
	// The layout changes only after a stroke, so that the stroke lands on what it was aimed at.
	t.inUse = t.inUse || slices.ContainsFunc(fingers, func(f Finger) bool { return f.Released })
	return fingers, density
}

func (t *touchscreen) listen() {
	window := js.Global()
	on := func(kind string, do func(event js.Value)) {
		window.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
			if event := args[0]; !event.Get("target").InstanceOf(window.Get("HTMLInputElement")) {
				do(event)
			}
			return nil
		}))
	}
	measure := func(js.Value) {
		t.ratio = window.Get("devicePixelRatio").Float()
		t.coarse = window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	}
	measure(js.Undefined())
	on("resize", measure)
	on("keydown", func(js.Value) { t.inUse = false })
	for kind, phase := range map[string]Phase{"pointerdown": TouchBegan, "pointermove": TouchMoved, "pointerup": TouchEnded, "pointercancel": TouchCancelled} {
		on(kind, func(event js.Value) {
			if event.Get("pointerType").String() == "mouse" {
				t.inUse = t.inUse && phase != TouchMoved
				return
			}
			at := image.Pt(int(event.Get("clientX").Float()*t.ratio), int(event.Get("clientY").Float()*t.ratio))
			t.strokes.Add(Touch{Finger: event.Get("pointerId").Int(), Phase: phase, At: at})
		})
	}
	t.listening = true
}
