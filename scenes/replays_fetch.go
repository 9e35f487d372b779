package scenes

import "sync/atomic"

// fetched is the outcome of work that is done away from the frame.
type fetched[T any] struct {
	ready atomic.Bool // until then, the rest is not to be read
	value T
	err   error
}

func fetch[T any](work func() (T, error)) *fetched[T] {
	f := &fetched[T]{}
	go func() {
		f.value, f.err = work()
		f.ready.Store(true)
	}()
	return f
}
