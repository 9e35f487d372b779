package editor

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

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

	Level level.Level `json:"-"` // what Text holds
	saved level.Level
	id    string
}

// Drafts lists the unsaved work, the latest first. A file that cannot be read is left alone.
func Drafts(home *store.Store) []Draft {
	home.Flush()
	files, _ := home.List(draftFolder, draftSuffix)
	slices.SortStableFunc(files, func(a, b store.File) int { return b.Modified.Compare(a.Modified) })
	var drafts []Draft
	for _, file := range files {
		if draft, ok := readDraft(file); ok {
			drafts = append(drafts, draft)
		}
	}
	return drafts
}

func readDraft(file store.File) (Draft, bool) {
	draft := Draft{id: strings.TrimSuffix(file.Name, draftSuffix)}
	text, err := textfile.Read(file.Path, level.MaxFileSize)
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
func (d Draft) Remove(home *store.Store) { home.Remove(d.name()) }

func (d Draft) name() string { return path.Join(draftFolder, d.id+draftSuffix) }

func (d Draft) keep(home *store.Store) {
	if d.Text == d.Saved {
		d.Remove(home)
		return
	}
	home.Background(d.name(), func() error {
		data, _ := json.Marshal(d) // plain data always encodes
		return store.WriteFile(home.Path(d.name()), data)
	})
}
