package store

import (
	"errors"
	"slices"
	"sync"
)

// Document is a versioned JSON file that holds a T, and that several copies of
// the game may change at once. Make one Document for each file, and keep it.
type Document[T any] struct {
	store  *Store
	name   string
	format Format[T]

	mu      sync.Mutex
	loaded  bool
	value   T
	unsaved []func(*T)
}

// NewDocument names a file of the folder. It is read when first needed.
func NewDocument[T any](store *Store, name string, version int) *Document[T] {
	return &Document[T]{store: store, name: name, format: Format[T]{version}}
}

// Get is the value, with every change made so far, saved or not. It is the
// zero T if the file is missing or unreadable. Change it only through Change.
func (d *Document[T]) Get() T {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.load()
	return d.value
}

// Change applies a change at once in memory, and again in the background, under
// the lock, to whatever the file then holds. So change must be a pure function
// of its argument. If saving fails, the next Change tries again.
func (d *Document[T]) Change(change func(*T)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.load()
	change(&d.value)
	d.unsaved = append(d.unsaved, change)
	d.store.Background(d.name, func() error { return d.store.Locked(d.save) })
}

func (d *Document[T]) load() {
	if d.loaded {
		return
	}
	var err error
	d.loaded = true
	if d.value, err = d.read(); err != nil {
		d.store.NotifyUnread(d.name, err)
	}
}

func (d *Document[T]) read() (T, error) {
	value, err := d.format.Read(d.store, d.name)
	if absent(err) {
		err = nil
	}
	return value, err
}

func (d *Document[T]) save() error {
	value, err := d.read()
	if errors.Is(err, ErrNewer) {
		d.store.NotifyUnread(d.name, err)
		return nil
	}
	if errors.Is(err, errDamaged) {
		err = d.store.SetAside(d.name)
	}
	if err != nil {
		return err
	}

	d.mu.Lock()
	changes := slices.Clone(d.unsaved)
	d.mu.Unlock()
	for _, change := range changes {
		change(&value)
	}
	if err := d.format.Write(d.store, d.name, value); err != nil {
		return err
	}

	// What was saved includes the changes of other copies, so it becomes the value.
	d.mu.Lock()
	defer d.mu.Unlock()
	d.unsaved = slices.Delete(d.unsaved, 0, len(changes))
	for _, change := range d.unsaved {
		change(&value)
	}
	d.value = value
	return nil
}
