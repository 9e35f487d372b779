// Package archive keeps the player's replays, and the rounds that can be
// continued, in the player's folder. It deletes only what the player asks it to.
package archive

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"snake/internal/replay"
	"snake/internal/store"
)

const (
	replaysFolder = "replays"
	keptFolder    = "replays/kept"
)

// Archive is the replays in a store. Making one touches no file, and it saves
// in the store's background.
type Archive struct {
	store  *store.Store
	left   *Round          // held from Leave until Resume
	ended  *Round          // the last to end
	closed map[string]bool // rounds that have ended or would not resume, whatever the folder says
	swept  bool

	waiting atomic.Pointer[[]string] // what lastPlayed last gave, or nil
}

// New is the archive of a store.
func New(s *store.Store) *Archive { return &Archive{store: s, closed: map[string]bool{}} }

// Entry is a replay's file.
type Entry struct {
	Name     string // the file's: a round's ID and replay.Extension, unless the player put it there
	Modified time.Time
	Kept     bool // starred by the player
	Waiting  bool // to be continued
}

// ID is that of the entry's round.
func (e Entry) ID() string { return strings.TrimSuffix(e.Name, path.Ext(e.Name)) }

// EntryOf is the name of a round's replay, and whether it is kept.
func (a *Archive) EntryOf(id string) Entry {
	name := fileOf(id)
	return Entry{Name: name, Kept: store.Exists(a.path(name, true))}
}

// Path is where an entry's file is.
func (a *Archive) Path(e Entry) string { return a.path(e.Name, e.Kept) }

// List gives the replays, latest first, and opens none. With an error, it gives
// those of the folders that it could read. Any goroutine may call it.
func (a *Archive) List() ([]Entry, error) {
	waiting, err := a.ticketed()
	var entries []Entry
	for _, folder := range []string{replaysFolder, keptFolder} {
		files, unread := a.store.List(folder, replay.Extension)
		err = cmp.Or(err, unread)
		for _, file := range files {
			e := Entry{Name: file.Name, Modified: file.Modified(), Kept: folder == keptFolder}
			e.Waiting = waiting[e.ID()]
			entries = append(entries, e)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Modified.Compare(a.Modified), strings.Compare(b.Name, a.Name)) })
	return entries, err
}

// Read opens a replay. Any goroutine but the store's may call it.
func (a *Archive) Read(e Entry) (r *replay.Replay, err error) {
	if r, err = replay.ReadFile(a.Path(e)); errors.Is(err, fs.ErrNotExist) { // Keep has yet to move it, or just has
		a.store.Flush()
		return replay.ReadFile(a.find(e.Name))
	}
	return r, err
}

// ReadRound opens a round's replay. The round last stopped needs no file, which
// may be still to come, or impossible to write.
func (a *Archive) ReadRound(id string) (*replay.Replay, error) {
	for _, round := range []*Round{a.left, a.ended} {
		if round != nil && round.ID == id {
			return round.last, nil
		}
	}
	return a.Read(a.EntryOf(id))
}

// Keep stars a replay, or takes its star away. If that fails, it calls failed from the background.
func (a *Archive) Keep(name string, kept bool, failed func()) {
	a.store.Background("keep "+name, func() error {
		from, to := a.path(name, !kept), a.path(name, kept)
		if !store.Exists(from) && store.Exists(to) {
			return nil
		}
		err := store.Move(from, to)
		if err != nil {
			failed()
		}
		return err
	})
}

// path takes only the last part of a name, which may come from an edited file.
func (a *Archive) path(name string, kept bool) string {
	folder := replaysFolder
	if kept {
		folder = keptFolder
	}
	return filepath.Join(a.store.Path(folder), filepath.Base(name))
}

func (a *Archive) find(name string) string { return a.path(name, store.Exists(a.path(name, true))) }

func fileOf(id string) string { return id + replay.Extension }
