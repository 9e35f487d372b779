package bot

import (
	"sync"
	"time"
)

// workPerRest takes about 2 ms.
const (
	workPerRest = 8000
	rest        = time.Millisecond
)

// pacer keeps the searches behind a window from holding up its frames where all share one thread.
// They run one at a time, and sleep now and then: a browser draws only while every goroutine waits.
type pacer struct {
	turn      sync.Mutex
	sinceRest int // in work
}

// run calls a search, which is to report all its work so far to progress.
func (p *pacer) run(search func(progress func(work int))) {
	p.turn.Lock()
	defer p.turn.Unlock()
	counted := 0
	search(func(work int) {
		if p.sinceRest, counted = p.sinceRest+work-counted, work; p.sinceRest >= workPerRest {
			p.sinceRest = 0
			time.Sleep(rest)
		}
	})
}
