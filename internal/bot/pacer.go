package bot

import (
	"runtime"
	"sync"
	"time"

	"snake/internal/yield"
)

// workPerRest takes about 2 ms on a desktop.
const (
	workPerRest = 8000
	rest        = time.Millisecond
)

// pacer keeps the searches behind a window from holding up its frames where all share one thread.
// They run one at a time, and give way now and then.
type pacer struct {
	turn      sync.Mutex
	sinceRest int // in work
}

// run calls a search, which is to report all its work so far to progress.
func (p *pacer) run(search func(progress func(work int))) {
	p.turn.Lock()
	defer p.turn.Unlock()
	yield.IfDue() // or the search would begin inside the frame that asked for it
	counted := 0
	search(func(work int) {
		yield.IfDue()
		if p.sinceRest, counted = p.sinceRest+work-counted, work; p.sinceRest >= workPerRest && runtime.GOOS != "js" {
			p.sinceRest = 0
			time.Sleep(rest)
		}
	})
}
