package archive

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"snake/internal/disk"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
)

// Round is a round being played. While a copy of the game holds it, no other resumes it.
type Round struct {
	ID string
	// OnStop, if set, is given the replay whenever the round is left or ends.
	OnStop func(*replay.Replay)

	archive  *Archive
	ticket   ticket
	lock     *disk.Lock
	packer   replay.Packer  // only for jobs in the background
	last     *replay.Replay // as it was when it stopped
	earlier  *Round         // that waits in its place until it is saved
	held     bool           // since Hold, and not yet followed
	botsOnly bool           // such a round never waits
}

// Begin holds a new round. Nothing is written until it is saved. The notes are
// JSON that Resume gives back: whatever the round needs besides its replay.
func (a *Archive) Begin(now time.Time, setup match.Setup, notes json.RawMessage) *Round {
	r := a.round(store.NewRoundID(now), ticket{Bots: setup.BotsBySlot(), Notes: notes})
	r.botsOnly = setup.Humans() == 0
	return r
}

func (a *Archive) round(id string, t ticket) *Round {
	return &Round{ID: id, archive: a, ticket: t, lock: a.lockOf(id)}
}

// Notes are those that the round began with.
func (r *Round) Notes() json.RawMessage { return r.ticket.Notes }

// Seats are the replay's, with the remote bots' URLs, which no replay holds.
func (r *Round) Seats(of *replay.Replay) []match.Seat {
	seats := slices.Clone(of.Setup.Seats)
	for slot := range min(len(seats), len(r.ticket.Bots)) {
		seats[slot].Bot = r.ticket.Bots[slot]
	}
	return seats
}

// Save writes the round so far, to be continued if the game stops.
func (r *Round) Save(sofar *replay.Replay) {
	if r.archive.closed[r.ID] {
		return
	}
	r.inBackground(func() error {
		if err := r.write(sofar); err != nil || r.botsOnly {
			return err
		}
		path := r.archive.ticketPath(r.ID)
		if store.Exists(path) {
			return nil
		}
		if err := disk.MakeFolder(filepath.Dir(path)); err != nil {
			return err
		}
		if _, err := r.lock.TryLock(); err != nil {
			return err
		}
		return ticketFormat.Write(r.archive.store, ticketName(r.ID), r.ticket)
	})
	r.endEarlier()
}

// Hold saves a round that has stopped, but keeps it waiting for one that is to Follow it.
func (r *Round) Hold(sofar *replay.Replay) {
	if r.held = true; r.stop(sofar) {
		r.Save(sofar)
	}
}

// Held reports whether the round is on Hold, and none has followed it.
func (r *Round) Held() bool { return r.held }

// Follow makes the round the next after one that is on Hold. That one ends once this
// one is saved, so however the game stops, one of the two can be continued.
func (r *Round) Follow(held *Round) {
	if !held.held {
		return
	}
	if held.held, r.earlier = false, held; held.last.Steps == 0 {
		r.earlier = held.earlier
	}
}

func (r *Round) endEarlier() {
	if earlier := r.earlier; earlier != nil {
		r.earlier = nil
		earlier.End(earlier.last)
	}
}

// Leave saves the round and makes it the next to continue, even if saving fails.
// A round with no people in it ends instead.
func (r *Round) Leave(sofar *replay.Replay) {
	if r.held = false; r.earlier != nil && sofar.Steps == 0 {
		r.earlier.Leave(r.earlier.last)
		return
	}
	if r.botsOnly {
		r.End(sofar)
		return
	}
	a := r.archive
	if !r.stop(sofar) {
		return
	}
	a.Release()
	a.left = r
	r.Save(sofar)
	a.relistWaiting()
	a.sweep()
}

// Release lets other copies of the game continue the round that was last left.
func (a *Archive) Release() {
	if left := a.left; left != nil {
		a.left = nil
		a.store.Background("release "+left.ID, left.lock.Unlock)
	}
}

// End writes the round's replay for the last time. It cannot be continued.
func (r *Round) End(whole *replay.Replay) {
	if !r.stop(whole) {
		return
	}
	r.endEarlier()
	r.archive.closed[r.ID], r.archive.ended = true, r
	r.inBackground(func() error {
		// The ticket goes last: killed in between, the round resumes at its end.
		return errors.Join(r.write(whole), r.archive.discard(r.ID, r.lock))
	})
	r.archive.sweep()
}

// stop reports whether there is anything to save: not before the first step, nor after the end.
func (r *Round) stop(sofar *replay.Replay) bool {
	if r.archive.closed[r.ID] {
		return false
	}
	if r.last = sofar; r.OnStop != nil {
		r.OnStop(sofar)
	}
	return sofar.Steps > 0
}

// inBackground drops any save of this round that has yet to start.
func (r *Round) inBackground(job func() error) { r.archive.store.Background("round "+r.ID, job) }

func (r *Round) write(sofar *replay.Replay) error {
	return store.WriteFile(r.archive.find(fileOf(r.ID)), r.packer.Bytes(sofar))
}

// sweep removes half-written files, once a run: it reads every folder.
func (a *Archive) sweep() {
	if a.swept {
		return
	}
	a.swept = true
	a.store.Background("sweep", func() error {
		a.store.Sweep(keptFolder)
		return nil
	})
}
