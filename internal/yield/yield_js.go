package yield

import (
	"syscall/js"
	"time"
)

const (
	// longest is how long the page is kept waiting.
	longest = 2 * time.Millisecond
	// lastWords is the time given to the save of a tab that is hidden. If it is closing, no message would come back.
	lastWords = time.Second
)

// A message comes back as soon as the page has had its turn. A browser would stretch a short sleep to 4 ms.
var (
	channel = js.Global().Get("MessageChannel").New()
	back    = make(chan struct{})
	since   time.Time
)

func init() {
	channel.Get("port2").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		since = time.Now()
		back <- struct{}{}
		return nil
	}))
	js.Global().Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		if js.Global().Get("document").Get("hidden").Bool() {
			since = time.Now().Add(lastWords)
		}
		return nil
	}), true)
}

// IfDue lets the page draw and read input, if it has waited long enough.
func IfDue() {
	if time.Since(since) > longest {
		channel.Get("port1").Call("postMessage", nil)
		<-back
	}
}
