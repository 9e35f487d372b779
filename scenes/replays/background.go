package replays

import "sync/atomic"

// background is the outcome of work that is done on another goroutine.
type background[T any] struct {
	ready atomic.Bool // until then, the rest is not to be read
	value T
	err   error
}

func inBackground[T any](work func() (T, error)) *background[T] {
	f := &background[T]{}
	go func() {
		f.value, f.err = work()
		f.ready.Store(true)
	}()
	return f
}
