package archive

import (
	"cmp"
	"context"
	"errors"
	"io/fs"

	"snake/internal/replay"
	"snake/internal/store"
)

// Delete removes a replay, and its round if that waits. It waits for the store's background.
func (a *Archive) Delete(e Entry) error {
	id := e.ID()
	if a.left != nil && a.left.ID == id {
		a.Release()
	}
	a.store.Flush()
	// A second file of the name, in the other folder, is still a replay to continue from.
	if !store.Exists(a.ticketPath(id)) || store.Exists(a.path(e.Name, !e.Kept)) {
		return store.Remove(a.Path(e))
	}
	lock := a.lockOf(id)
	if lockedElsewhere(lock) {
		return ErrHeld
	}
	if err := store.Remove(a.Path(e)); err != nil {
		return errors.Join(err, lock.Unlock())
	}
	return a.discard(id, lock)
}

// Clearable reports whether Clear would take the entry, given the rounds behind the scores.
func (e Entry) Clearable(scored map[string]bool) bool {
	return !e.Kept && !e.Waiting && !scored[e.ID()]
}

// Cleared counts what Clear did.
type Cleared struct{ Deleted, Unreadable int }

// Clear deletes those of the entries that are Clearable as the folder now stands,
// and that can be read as replays. It deletes nothing unless it can tell which
// rounds are scored and which wait. Any goroutine may call it.
func (a *Archive) Clear(ctx context.Context, entries []Entry) (done Cleared, err error) {
	a.store.Flush()
	// In this order, since a round is scored before it loses its ticket.
	waiting, unlisted := a.ticketed()
	scored, unscored := a.store.ScoredRounds()
	if err := cmp.Or(unscored, unlisted); err != nil {
		return done, err
	}
	for _, e := range entries {
		if err := ctx.Err(); err != nil {
			return done, err
		}
		if e.Waiting = waiting[e.ID()]; !e.Clearable(scored) {
			continue
		}
		switch _, err := replay.ReadFile(a.Path(e)); {
		case errors.Is(err, fs.ErrNotExist): // it has been starred or deleted since
		case err != nil:
			done.Unreadable++
		default:
			if err := store.Remove(a.Path(e)); err != nil {
				return done, err
			}
			done.Deleted++
		}
	}
	return done, nil
}
