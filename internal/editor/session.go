package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/store"
	"snake/internal/textfile"
)

// The reasons for which Save leaves a file as it is.
var (
	// ErrWouldReplace asks for the player's consent: the file holds another level, or has changed since it was opened.
	ErrWouldReplace = lang.Errorf("the file holds something else")
	ErrUnreadable   = lang.Errorf("the file cannot be read as a level")
)

// Session is a document with its file. Whatever is unsaved is kept in a draft.
type Session struct {
	*Document
	// Resumed is set if the work comes from a draft.
	Resumed bool
	// Warning is that of the file that was opened, if it is not UTF-8.
	Warning error

	home          *store.Store
	draft         Draft // as last written
	draftRevision int   // the revision that draft is of
}

// New starts on a level that has no file of its own.
func New(home *store.Store, from level.Level) *Session {
	text := from.Text()
	draft := Draft{Saved: text, Text: text, name: newDraftName()}
	return &Session{Document: newDocument(from), home: home, draft: draft}
}

// Open starts on a file, which need not exist. If the file has a draft, it resumes that.
// A level of the campaign or of Nibbles opens as a copy.
func Open(home *store.Store, entry level.Entry) (*Session, error) {
	if entry.Number > 0 || level.IsNibbles(entry.Path) {
		file, err := entry.Read()
		if err != nil {
			return nil, err
		}
		return New(home, file.Level), nil
	}
	path, err := filepath.Abs(entry.Path)
	if err != nil {
		return nil, err
	}
	for _, draft := range Drafts(home) {
		if draft.Path == path {
			return Resume(home, draft), nil
		}
	}
	file, err := levelAt(entry.Path)
	if err != nil {
		return nil, err
	}
	if file == nil {
		file = &level.File{Level: Blank()}
	}
	session := New(home, file.Level)
	session.draft.Path, session.Warning = path, file.Warning
	return session, nil
}

// levelAt is nil if the file is missing or empty.
func levelAt(path string) (*level.File, error) {
	text, err := textfile.Read(path, level.MaxFileSize)
	switch {
	case errors.Is(err, fs.ErrNotExist), err == nil && strings.TrimSpace(text) == "":
		return nil, nil
	case err != nil:
		return nil, err
	}
	return level.Parse(path, text)
}

// Resume goes on with a draft. Undo leads back to what was last saved.
func Resume(home *store.Store, draft Draft) *Session {
	document := newDocument(draft.saved)
	document.commit(draft.Level)
	return &Session{Document: document, Resumed: true, home: home, draft: draft.successor()}
}

// Path is the level's file, or "" until it has one.
func (s *Session) Path() string { return s.draft.Path }

// PathFor is the file in the player's folder for a level of that name.
func (s *Session) PathFor(name string) string {
	return s.home.Path(path.Join(level.Folder, textfile.FileName(name)+level.Extensions[0]))
}

// Unsaved reports whether the level differed from its file at the last SaveDraft.
func (s *Session) Unsaved() bool { return s.draft.Text != s.draft.Saved }

// SaveDraft brings the draft up to date, in the background. Call it after every change.
func (s *Session) SaveDraft() {
	if s.draftRevision == s.revision {
		return
	}
	s.draftRevision = s.revision
	if text := new(s.uncut()).Text(); text != s.draft.Text {
		s.draft.Text = text
		s.draft.saveInBackground(s.home)
	}
}

// DraftSaved reports whether the unsaved work has reached the disk. It waits for that.
func (s *Session) DraftSaved() bool {
	s.draft.saveInBackground(s.home)
	s.home.Flush()
	kept, err := draftFormat.Read(s.home, s.draft.name)
	return err == nil && kept.Text == s.draft.Text
}

// Discard forgets the unsaved work. It ends the session.
func (s *Session) Discard() { s.draft.Remove(s.home) }

// Save writes the level to a path. A file there that holds another level, or has
// changed since it was opened, is replaced only with consent. One that cannot be read never is.
func (s *Session) Save(path string, consent bool) error {
	s.End()
	there, err := levelAt(path)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	if there != nil && !consent && !s.unchangedSinceOpened(there) {
		return ErrWouldReplace
	}
	text := s.level.Text()
	restored, err := s.restoreBytes(text)
	if err != nil && path == s.draft.Path { // under another name, the original stays
		return err
	}
	if err := store.WriteFile(path, []byte(restored)); err != nil {
		return err
	}
	s.draft.Path, s.draft.Saved, s.draft.Text = path, text, text
	s.draft.saveInBackground(s.home)
	return nil
}

// restoreBytes puts back what was not UTF-8 in the level's file. The bytes come
// from that file, since neither the document nor a draft can hold them.
func (s *Session) restoreBytes(text string) (string, error) {
	if original, _ := levelAt(s.draft.Path); original != nil {
		return original.RestoreBytes(text)
	}
	return text, nil
}

func (s *Session) unchangedSinceOpened(file *level.File) bool {
	saved, err := level.Parse(file.Path, s.draft.Saved) // so that both take a missing name from the path
	return file.Path == s.draft.Path && err == nil && file.Text() == saved.Text()
}
