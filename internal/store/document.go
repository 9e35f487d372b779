package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"snake/internal/textfile"
)

const maxDocumentSize = 64 << 20

// Document is a versioned JSON file that holds a T, and that several copies of
// the game may change at once. Make one Document for each file, and keep it.
type Document[T any] struct {
	store   *Store
	name    string
	version int

	mu      sync.Mutex
	loaded  bool
	value   T
	unsaved []func(*T)
}

// envelope is a document as it is on disk.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

var (
	errNewer   = errors.New("written by a newer version")
	errDamaged = errors.New("the file is damaged")
)

// NewDocument names a file of the folder. It is read when first needed.
func NewDocument[T any](store *Store, name string, version int) *Document[T] {
	return &Document[T]{store: store, name: name, version: version}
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
		d.store.notifyUnread(d.name, err)
	}
}

func (s *Store) notifyUnread(name string, err error) {
	if errors.Is(err, errNewer) {
		s.notify(noticeNewer, name)
	} else {
		s.notify(noticeUnreadable, err)
	}
}

func (d *Document[T]) read() (T, error) {
	var none T
	text, err := textfile.Read(d.store.Path(d.name), maxDocumentSize)
	if absent(err) {
		return none, nil
	} else if err != nil {
		return none, err
	}
	// The version comes first in the file, so it is known whatever a newer one holds.
	var file envelope[T]
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields() // saving would drop them
	err = decoder.Decode(&file)
	switch {
	case file.Version > d.version:
		return none, errNewer
	case err != nil:
	case file.Version < 1:
		err = errors.New("it has no version")
	case strings.TrimSpace(text[decoder.InputOffset():]) != "":
		err = errors.New("it goes on after its end")
	}
	if err != nil {
		return none, &textfile.Error{File: d.name, Err: fmt.Errorf("%w: %w", errDamaged, err)}
	}
	return file.Data, nil
}

func (d *Document[T]) save() error {
	value, err := d.read()
	if errors.Is(err, errNewer) {
		d.store.notifyUnread(d.name, err)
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
	data, err := json.MarshalIndent(envelope[T]{d.version, value}, "", "\t")
	if err != nil {
		return err
	}
	if err := WriteFile(d.store.Path(d.name), append(data, '\n')); err != nil {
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
