package store

import (
	"cmp"
	"slices"
	"sync"

	"snake/internal/yield"
)

// writer runs jobs in order, on a goroutine that lives while there are any.
type writer struct {
	mu     sync.Mutex
	queue  []job
	failed []job         // to be tried again at the end
	done   chan struct{} // closed when the goroutine ends; nil while there is none
}

type job struct {
	key string
	run func() error
}

func (j job) replaces(older job) bool { return j.key == older.key }

// Background runs a job after those before it, away from the frame. It drops
// any job with the same key, usually a file's name, that has yet to start. An
// error becomes a notice.
func (s *Store) Background(key string, run func() error) {
	w := &s.writer
	w.mu.Lock()
	defer w.mu.Unlock()
	next := job{key, run}
	w.queue = append(slices.DeleteFunc(w.queue, next.replaces), next)
	if w.done == nil {
		w.done = make(chan struct{})
		go s.work()
	}
}

func (s *Store) work() {
	for j, ok := s.writer.next(); ok; j, ok = s.writer.next() {
		yield.IfDue()
		if err := j.run(); err != nil {
			s.writer.fail(j)
			s.notifyUnsaved(err)
		}
	}
}

// next takes a job from the queue, or marks the goroutine as ended.
func (w *writer) next() (job, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.queue) == 0 {
		close(w.done)
		w.done = nil
		return job{}, false
	}
	next := w.queue[0]
	w.queue, w.failed = slices.Delete(w.queue, 0, 1), slices.DeleteFunc(w.failed, next.replaces)
	return next, true
}

func (w *writer) fail(j job) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.failed = append(w.failed, j)
}

// Close waits for the background jobs, and gives those that failed a last try,
// since the disk may have room by now. An error means that something is lost.
func (s *Store) Close() (err error) {
	s.Flush()
	s.writer.mu.Lock()
	failed := s.writer.failed
	s.writer.failed = nil
	s.writer.mu.Unlock()
	for _, j := range failed {
		err = cmp.Or(err, j.run())
	}
	return err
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
