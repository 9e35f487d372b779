// Package archive keeps the player's replays, and the rounds that can be
// continued, in the player's folder.
package archive

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snake/internal/replay"
	"snake/internal/store"
)

// Latest is how many replays stay of those that are neither kept, nor behind a
// high score, nor waiting to be continued.
const Latest = 50

const (
	replaysFolder = "replays"
	keptFolder    = "replays/kept"
)

// Archive is the replays in a store. Making one touches no file, and all its
// writing is done in the store's background.
type Archive struct {
	store *store.Store
	left  *Round          // held from Leave until Resume
	ended *Round          // the last to end
	spent map[string]bool // rounds that have ended or would not resume, whatever the folder says
}

// New is the archive of a store.
func New(s *store.Store) *Archive { return &Archive{store: s, spent: map[string]bool{}} }

// Entry is a replay's file.
type Entry struct {
	Name     string // the file's: a round's ID and replay.Extension, unless the player put it there
	Modified time.Time
	Kept     bool
}

// ID is that of the entry's round.
func (e Entry) ID() string { return strings.TrimSuffix(e.Name, path.Ext(e.Name)) }

// FileOf is the Name of a round's entry.
func FileOf(id string) string { return id + replay.Extension }

// Path is where an entry's file is.
func (a *Archive) Path(e Entry) string { return a.path(e.Name, e.Kept) }

// List gives the replays, latest first, and opens none. Any goroutine may call it.
func (a *Archive) List() ([]Entry, error) {
	var entries []Entry
	for _, folder := range []string{replaysFolder, keptFolder} {
		files, err := a.store.List(folder, replay.Extension)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			entries = append(entries, Entry{file.Name, file.Modified, folder == keptFolder})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Modified.Compare(a.Modified), strings.Compare(b.Name, a.Name)) })
	return entries, nil
}

// Read opens a replay by its Name. Any goroutine may call it.
func (a *Archive) Read(name string) (*replay.Replay, error) {
	r, err := replay.ReadFile(a.find(name))
	if errors.Is(err, fs.ErrNotExist) { // Keep may have moved it just now
		return replay.ReadFile(a.find(name))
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
	return a.Read(FileOf(id))
}

// Keep says whether a replay stays for good.
func (a *Archive) Keep(name string, kept bool) {
	a.store.Background("keep "+name, func() error {
		from, to := a.path(name, !kept), a.path(name, kept)
		if store.Exists(to) {
			return nil
		}
		if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
			return err
		}
		return os.Rename(from, to)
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

func (a *Archive) prune() error {
	scored, unknown := a.store.ScoredRounds()
	if unknown != nil {
		return nil // any of them may be behind a score; the store tells the player why
	}
	entries, err := a.List()
	if err != nil {
		return err
	}
	// A file with a name of the player's own is not the game's to delete.
	entries = slices.DeleteFunc(entries, func(e Entry) bool {
		return e.Kept || !store.IsRoundID(e.ID()) || scored[e.ID()] || store.Exists(a.ticketPath(e.ID()))
	})
	for _, old := range entries[min(len(entries), Latest):] {
		file := a.path(old.Name, false)
		if _, unreadable := replay.ReadFile(file); unreadable == nil {
			err = errors.Join(err, store.Remove(file))
		}
	}
	return err
}
