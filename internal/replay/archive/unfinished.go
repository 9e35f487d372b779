package archive

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"snake/internal/replay"
	"snake/internal/store"
)

// Waiting is how many rounds can wait to be continued. Older ones stay as replays.
const Waiting = 10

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
func (a *Archive) lockOf(id string) *flock.Flock {
	return flock.New(a.store.Path(path.Join(ticketsFolder, id+".lock")))
}

// held takes the lock unless another has it. Where there can be no lock, there
// can be no saving either, and so nothing to protect.
func held(lock *flock.Flock) bool {
	taken, err := lock.TryLock()
	return !taken && err == nil
}

// tickets gives the unfinished rounds, last played first.
func (a *Archive) tickets() []string {
	files, _ := a.store.List(ticketsFolder, ".json") // then there is nothing to continue
	var ids []string
	played := map[string]time.Time{}
	for _, file := range files {
		id := strings.TrimSuffix(file.Name, ".json")
		if info, err := os.Stat(a.find(FileOf(id))); err == nil && store.IsRoundID(id) {
			ids, played[id] = append(ids, id), info.ModTime()
		}
	}
	slices.Reverse(ids)
	slices.SortStableFunc(ids, func(a, b string) int { return played[b].Compare(played[a]) })
	return ids
}

// Unfinished gives the IDs of the rounds that can be continued, last played first.
func (a *Archive) Unfinished() []string {
	var ids []string
	if a.left != nil {
		ids = append(ids, a.left.ID)
	}
	for _, id := range a.tickets() {
		if a.spent[id] || slices.Contains(ids, id) {
			continue
		}
		if lock := a.lockOf(id); !held(lock) {
			ids = append(ids, id)
			_ = lock.Unlock() // it was only a look
		}
	}
	return ids
}

// Resume holds an unfinished round again, and gives it as it was last saved.
func (a *Archive) Resume(id string) (*Round, *replay.Replay, error) {
	if left := a.left; left != nil && left.ID == id {
		a.left = nil
		return left, left.last, nil
	}
	r := a.round(id, ticket{})
	if held(r.lock) || !store.Exists(a.ticketPath(id)) {
		_ = r.lock.Unlock()
		return nil, nil, ErrHeld
	}
	var sofar *replay.Replay
	var err error
	if r.ticket, err = a.readTicket(id); err == nil {
		sofar, err = a.Read(FileOf(id))
	}
	if err != nil {
		r.Refuse(err)
		return nil, nil, fmt.Errorf("the round cannot be continued: %w", err)
	}
	return r, sofar, nil
}

// Refuse lets go of a round that would not resume, and stops offering it. Its
// files stay, and a newer version's stay as they are.
func (r *Round) Refuse(why error) {
	a := r.archive
	a.spent[r.ID] = true
	r.inBackground(func() error {
		defer r.lock.Unlock() //nolint:errcheck // the system releases it in the end
		if errors.Is(why, replay.ErrNewer) || errors.Is(why, store.ErrNewer) {
			return nil
		}
		return a.store.SetAside(ticketName(r.ID))
	})
}

func (a *Archive) discard(id string, lock *flock.Flock) error {
	return errors.Join(store.Remove(a.ticketPath(id)), lock.Unlock(), store.Remove(lock.Path()))
}

// retire ends the oldest rounds' wait.
func (a *Archive) retire() (err error) {
	ids := a.tickets()
	for _, id := range ids[min(len(ids), Waiting):] {
		if _, unreadable := a.readTicket(id); unreadable != nil {
			continue
		}
		if lock := a.lockOf(id); !held(lock) {
			err = errors.Join(err, a.discard(id, lock))
		}
	}
	return err
}
