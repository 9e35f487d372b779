package editor

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"time"

	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/store"
	"snake/internal/textfile"
)

const (
	draftFolder = "drafts"
	draftSuffix = ".json"
)

// Draft is unsaved work. Each session has a file of its own, so none overwrites another's.
type Draft struct {
	Path  string `json:"path,omitempty"` // the level's file, if it has one
	Saved string `json:"saved"`          // the level as it was opened or last saved
	Text  string `json:"text"`

	Level  level.Level `json:"-"` // what Text holds
	saved  level.Level
	name   string // in the player's folder
	parent *Draft // what it was resumed from
}

var draftFormat = store.Format[Draft]{Version: 1}

// Drafts lists the unsaved work, the latest first. A file that cannot be read is
// left alone, and the player is told.
func Drafts(home *store.Store) []Draft {
	home.Flush()
	files, err := home.List(draftFolder, draftSuffix)
	if err != nil {
		home.NotifyUnread(draftFolder, err)
	}
	slices.SortStableFunc(files, func(a, b store.File) int { return b.Modified().Compare(a.Modified()) })
	var drafts []Draft
	for _, file := range files {
		name := path.Join(draftFolder, file.Name)
		if draft, err := readDraft(home, name); err == nil {
			drafts = append(drafts, draft)
		} else if !errors.Is(err, fs.ErrNotExist) {
			home.NotifyUnread(name, err)
		}
	}
	return drafts
}

func readDraft(home *store.Store, name string) (Draft, error) {
	draft, err := draftFormat.Read(home, name)
	if err != nil {
		return draft, err
	}
	saved, badSaved := level.Parse("", draft.Saved)
	work, badWork := level.Parse("", draft.Text)
	if badSaved != nil || badWork != nil {
		return draft, textfile.InFile(name, lang.Errorf("it holds no level that this version can read"))
	}
	draft.name, draft.saved, draft.Level = name, saved.Level, work.Level
	return draft, nil
}

// Remove deletes the draft.
func (d Draft) Remove(home *store.Store) {
	d.Text = d.Saved
	d.saveInBackground(home)
}

// successor is a new draft for resumed work. It has a file of its own, since two windows may resume the same draft.
func (d Draft) successor() Draft {
	successor := d
	successor.name, successor.parent = newDraftName(), &d
	return successor
}

// saveInBackground writes the draft, or removes it if nothing is unsaved. It then removes
// the parent, unless another window has changed that since.
func (d Draft) saveInBackground(home *store.Store) {
	home.Background(d.name, func() error {
		if err := d.write(home); err != nil || d.parent == nil {
			return err
		}
		if now, err := draftFormat.Read(home, d.parent.name); err == nil && now.Text == d.parent.Text {
			return store.Remove(home.Path(d.parent.name))
		}
		return nil
	})
}

func (d Draft) write(home *store.Store) error {
	if d.Text == d.Saved {
		return store.Remove(home.Path(d.name))
	}
	return draftFormat.Write(home, d.name, d)
}

func newDraftName() string { return path.Join(draftFolder, store.NewRoundID(time.Now())+draftSuffix) }
