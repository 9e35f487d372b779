package disk

import (
	"context"
	"syscall/js"
	"time"
)

// Lock keeps the game's other tabs from something. The browser releases it however the tab goes.
type Lock struct {
	path   string
	unlock js.Value // undefined or null unless it is held
}

// NewLock names a lock.
func NewLock(path string) *Lock { return &Lock{path: path} }

// Path is the lock's name.
func (l *Lock) Path() string { return l.path }

// TryLock takes the lock, unless another has it.
func (l *Lock) TryLock() (bool, error) {
	if !l.unlock.Truthy() {
		answer := make(chan js.Value, 1)
		done := js.FuncOf(func(_ js.Value, values []js.Value) any {
			answer <- values[0]
			return nil
		})
		defer done.Release()
		js.Global().Get("storage").Call("tryLock", l.path, done)
		l.unlock = <-answer
	}
	return l.unlock.Truthy(), nil
}

// TryLockContext tries again and again, until the context is done.
func (l *Lock) TryLockContext(ctx context.Context, every time.Duration) (bool, error) {
	for ; ctx.Err() == nil; time.Sleep(every) {
		if taken, _ := l.TryLock(); taken {
			return true, nil
		}
	}
	return false, ctx.Err()
}

// Unlock releases the lock, if it is held.
func (l *Lock) Unlock() error {
	if l.unlock.Truthy() {
		l.unlock.Invoke()
		l.unlock = js.Undefined()
	}
	return nil
}
