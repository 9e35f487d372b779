package archive

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"syscall"
	"time"

	"snake/internal/disk"
	"snake/internal/replay"
	"snake/internal/store"
)

const ticketsFolder = "unfinished"

// ErrHeld is a round that another copy of the game is playing, or has finished.
var ErrHeld = errors.New("another copy of the game has taken this round")

// ticket marks a round as unfinished, and holds what is private to it.
type ticket struct {
	Bots  []string        `json:"bots"` // by slot
	Notes json.RawMessage `json:"notes,omitempty"`
}

var ticketFormat = store.Format[ticket]{Version: 1}

func (a *Archive) readTicket(id string) (ticket, error) {
	return ticketFormat.Read(a.store, ticketName(id))
}

func ticketName(id string) string { return path.Join(ticketsFolder, id+".json") }

func (a *Archive) ticketPath(id string) string { return a.store.Path(ticketName(id)) }

// lockOf is released by the system however the game stops.
func (a *Archive) lockOf(id string) *disk.Lock {
	return disk.NewLock(a.store.Path(path.Join(ticketsFolder, id+".lock")))
}

// lockedElsewhere takes the lock unless another has it. Where there can be no lock, there
// can be no saving either, and so nothing to protect.
func lockedElsewhere(lock *disk.Lock) bool {
	taken, err := lock.TryLock()
	return !taken && err == nil
}

// ticketed gives the IDs of the rounds that have a ticket.
func (a *Archive) ticketed() (map[string]bool, error) {
	names, err := a.store.Names(ticketsFolder, ".json")
	ids := make(map[string]bool, len(names))
	for _, name := range names {
		if id := strings.TrimSuffix(name, ".json"); store.IsRoundID(id) {
			ids[id] = true
		}
	}
	return ids, err
}

// lastPlayed gives the rounds that have a ticket and a replay, last played first.
func (a *Archive) lastPlayed() []string {
	ids, err := a.ticketed()
	if err != nil {
		a.store.NotifyUnread(ticketsFolder, err)
	}
	played := make(map[string]time.Time, len(ids))
	for id := range ids {
		for _, kept := range []bool{false, true} {
			if info, err := os.Stat(a.path(fileOf(id), kept)); err == nil {
				played[id] = info.ModTime()
				break
			}
		}
	}
	return slices.SortedFunc(maps.Keys(played), func(a, b string) int { return cmp.Or(played[b].Compare(played[a]), strings.Compare(b, a)) })
}

// listWaiting is lastPlayed as it was last read. Only the first call reads the folder in the frame.
func (a *Archive) listWaiting() []string {
	if ids := a.waiting.Load(); ids != nil {
		a.relistWaiting() // for what other copies of the game have left
		return *ids
	}
	ids := a.lastPlayed()
	a.waiting.CompareAndSwap(nil, &ids)
	return ids
}

func (a *Archive) relistWaiting() {
	a.store.Background("list "+ticketsFolder, func() error {
		a.waiting.Store(new(a.lastPlayed()))
		return nil
	})
}

// Unfinished gives the IDs of the rounds that can be continued, last played first.
// Any number may wait, so it looks at no more of them than are asked for.
func (a *Archive) Unfinished() iter.Seq[string] {
	return func(yield func(string) bool) {
		left := a.left
		if left != nil && !yield(left.ID) {
			return
		}
		for _, id := range a.listWaiting() {
			lock := a.lockOf(id)
			if a.closed[id] || left != nil && id == left.ID || !a.stillWaits(id) || lockedElsewhere(lock) {
				continue
			}
			_ = lock.Unlock() // it was taken only to test it
			if !yield(id) {
				return
			}
		}
	}
}

func (a *Archive) stillWaits(id string) bool {
	return store.Exists(a.ticketPath(id)) && store.Exists(a.find(fileOf(id)))
}

// Resume holds an unfinished round again, and gives it as it was last saved.
func (a *Archive) Resume(id string) (*Round, *replay.Replay, error) {
	if left := a.left; left != nil && left.ID == id {
		a.left = nil
		return left, left.last, nil
	}
	r := a.round(id, ticket{})
	if lockedElsewhere(r.lock) || !store.Exists(a.ticketPath(id)) {
		_ = r.lock.Unlock()
		return nil, nil, ErrHeld
	}
	var sofar *replay.Replay
	var err error
	if r.ticket, err = a.readTicket(id); err == nil {
		sofar, err = a.Read(a.EntryOf(id))
	}
	if err != nil {
		r.Refuse(err)
		return nil, nil, fmt.Errorf("the round cannot be continued: %w", err)
	}
	return r, sofar, nil
}

// Refuse lets go of a round that would not resume, and stops offering it. Its
// files stay. Unless they are damaged, the next run offers it again.
func (r *Round) Refuse(why error) {
	a := r.archive
	a.closed[r.ID] = true
	r.inBackground(func() error {
		defer r.lock.Unlock() //nolint:errcheck // the system releases it in the end
		_, unopened := errors.AsType[syscall.Errno](why)
		if unopened || errors.Is(why, disk.ErrDangling) || errors.Is(why, replay.ErrNewer) || errors.Is(why, store.ErrNewer) {
			return nil
		}
		return a.store.SetAside(ticketName(r.ID))
	})
}

func (a *Archive) discard(id string, lock *disk.Lock) error {
	return errors.Join(store.Remove(a.ticketPath(id)), lock.Unlock(), store.Remove(lock.Path()))
}

// NotesOf gives the notes of an unfinished round without holding it, or nil if they cannot be read.
func (a *Archive) NotesOf(id string) json.RawMessage {
	if a.left != nil && a.left.ID == id {
		return a.left.Notes()
	}
	t, _ := a.readTicket(id) // Resume reports what is wrong
	return t.Notes
}
