package browser

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"syscall/js"
	"time"
)

// heapGrowth is the percentage at which Go would collect without being asked. It is asked halfway there.
const heapGrowth = 600

// CollectBetweenFrames collects garbage just after a frame has been handed to the screen. On a page's one
// thread a collection cannot be interrupted, and Go would start it in the middle of a frame.
func CollectBetweenFrames() {
	debug.SetGCPercent(heapGrowth)
	runtime.GC() // the first is the slowest, as the browser has yet to compile the collector
	drawn := make(chan struct{}, 1)
	tell := js.FuncOf(func(js.Value, []js.Value) any { drawn <- struct{}{}; return nil })
	go func() {
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
		for range time.Tick(time.Second) {
			if metrics.Read(heap); heap[0].Value.Uint64() > heap[1].Value.Uint64()/2 {
				page.Call("afterFrame", tell)
				<-drawn
				runtime.GC()
			}
		}
	}()
}
