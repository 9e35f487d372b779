package editor

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"time"

	"snake/internal/level"
	"snake/internal/store"
	"snake/internal/textfile"
)

const (
	draftVersion = 1
	draftFolder  = "drafts"
	draftSuffix  = ".json"
)

// Draft is unsaved work. Each session has a file of its own, so none overwrites another's.
type Draft struct {
	Version int    `json:"version"`
	Path    string `json:"path,omitempty"` // the level's file, if it has one
	Saved   string `json:"saved"`          // the level as it was opened or last saved
	Text    string `json:"text"`

	Level  level.Level `json:"-"` // what Text holds
	saved  level.Level
	name   string // in the player's folder
	parent *Draft // what it was resumed from
}

// Drafts lists the unsaved work, the latest first. A file that cannot be read is left alone.
func Drafts(home *store.Store) []Draft {
	home.Flush()
	files, _ := home.List(draftFolder, draftSuffix)
	slices.SortStableFunc(files, func(a, b store.File) int { return b.Modified.Compare(a.Modified) })
	var drafts []Draft
	for _, file := range files {
		if draft, ok := readDraft(home, path.Join(draftFolder, file.Name)); ok {
			drafts = append(drafts, draft)
		}
	}
	return drafts
}

func readDraft(home *store.Store, name string) (Draft, bool) {
	draft := Draft{name: name}
	text, err := textfile.Read(home.Path(name), level.MaxFileSize)
	if err != nil || json.Unmarshal([]byte(text), &draft) != nil || draft.Version != draftVersion {
		return draft, false
	}
	saved, badSaved := level.Parse("", draft.Saved)
	work, badWork := level.Parse("", draft.Text)
	if badSaved != nil || badWork != nil {
		return draft, false
	}
	draft.saved, draft.Level = saved.Level, work.Level
	return draft, true
}

// Remove forgets the work.
func (d Draft) Remove(home *store.Store) {
	d.Text = d.Saved
	d.keep(home)
}

// heir is the draft in which resumed work goes on. Two windows may resume the same one.
func (d Draft) heir() Draft {
	heir := d
	heir.name, heir.parent = newDraftName(), &d
	return heir
}

// keep writes the draft, or removes it if nothing is unsaved. Its parent then
// goes, unless another window has worked on that since.
func (d Draft) keep(home *store.Store) {
	home.Background(d.name, func() error {
		if err := d.write(home.Path(d.name)); err != nil || d.parent == nil {
			return err
		}
		if now, ok := readDraft(home, d.parent.name); ok && now.Text == d.parent.Text {
			return os.Remove(home.Path(d.parent.name))
		}
		return nil
	})
}

func (d Draft) write(path string) error {
	if d.Text != d.Saved {
		data, _ := json.Marshal(d) // plain data always encodes
		return store.WriteFile(path, data)
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func newDraftName() string { return path.Join(draftFolder, store.NewRoundID(time.Now())+draftSuffix) }
