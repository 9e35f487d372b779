package store

import (
	"slices"
	"sync"
)

// writer runs jobs in order, on a goroutine that lives while there are any.
type writer struct {
	mu    sync.Mutex
	queue []job
	done  chan struct{} // closed when the goroutine ends; nil while there is none
}

type job struct {
	key string
	run func() error
}

// Background runs a job after those before it, away from the frame. It drops
// any job with the same key, usually a file's name, that has yet to start. An
// error becomes a notice.
func (s *Store) Background(key string, run func() error) {
	w := &s.writer
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = slices.DeleteFunc(w.queue, func(waiting job) bool { return waiting.key == key })
	w.queue = append(w.queue, job{key, run})
	if w.done == nil {
		w.done = make(chan struct{})
		go s.work()
	}
}

func (s *Store) work() {
	for {
		run := s.writer.next()
		if run == nil {
			return
		}
		if err := run(); err != nil {
			s.notifyUnsaved(err)
		}
	}
}

// next takes a job from the queue, or marks the goroutine as ended.
func (w *writer) next() func() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.queue) == 0 {
		close(w.done)
		w.done = nil
		return nil
	}
	run := w.queue[0].run
	w.queue = slices.Delete(w.queue, 0, 1)
	return run
}

// Flush waits until every background job has run.
func (s *Store) Flush() {
	s.writer.mu.Lock()
	done := s.writer.done
	s.writer.mu.Unlock()
	if done != nil {
		<-done
	}
}
