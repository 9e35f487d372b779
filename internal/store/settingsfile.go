package store

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"snake/internal/lang"
	"snake/internal/textfile"
)

const (
	settingsName    = "settings.toml"
	settingsVersion = 1
	maxSettingsSize = 64 << 10

	// maxSettingErrors limits the notices about one file, so that they cannot fill the screen.
	maxSettingErrors = 5

	settingsHeading = `# Raspberry Snake's settings. Edit them here or in the game's options.
# To rebind a key, add a line such as: keys.wasd.up = "E"
`
)

// settingsFile is the settings in memory, and what saving them takes.
type settingsFile struct {
	mu      sync.Mutex
	current Settings
	lines   map[string]int // where each setting was read
	unsaved map[string]int // how often each has changed since it was last saved
}

// Settings gives the settings as they stand.
func (s *Store) Settings() Settings {
	s.settings.mu.Lock()
	defer s.settings.mu.Unlock()
	return s.settings.current
}

// ChangeSettings changes the settings at once and saves them in the background.
// Only the lines of those that changed are rewritten, so comments, mistakes,
// and whatever an editor or another copy of the game did meanwhile all stay.
func (s *Store) ChangeSettings(change func(*Settings)) {
	before := s.Settings()
	after := before
	after.Lobby = slices.Clone(after.Lobby)
	change(&after)

	s.settings.mu.Lock()
	defer s.settings.mu.Unlock()
	old := before.fields()
	for i, field := range after.fields() {
		if !reflect.DeepEqual(field.value, old[i].value) {
			s.settings.current = after
			s.settings.unsaved[field.name]++
			s.Background(settingsName, func() error { return s.Locked(s.saveSettings) })
		}
	}
}

// RejectSetting tells the player that a setting, such as "theme", has a value
// that the game cannot use. It is for values that only another package can judge.
func (s *Store) RejectSetting(name string, cause error) {
	s.notify(noticeBadSetting, &textfile.Error{File: settingsName, Line: s.settings.lines[name], Err: cause})
}

func (s *Store) loadSettings() {
	file := &s.settings
	file.current, file.lines, file.unsaved = DefaultSettings(), map[string]int{}, map[string]int{}
	doc, err := s.readSettings()
	if err != nil {
		s.NotifyUnread(settingsName, err)
		return
	}
	fields := file.current.fields()
	mistakes := 0
	for _, entry := range doc.Entries() {
		if err := file.applyEntry(entry, fields); err != nil {
			if mistakes++; mistakes <= maxSettingErrors {
				s.notify(noticeBadSetting, &textfile.Error{File: settingsName, Line: entry.Line, Err: err})
			}
		}
	}
	if more := mistakes - maxSettingErrors; more > 0 {
		s.notify(noticeBadSetting, textfile.InFile(settingsName, lang.Errorf("there are %d more mistakes", more)))
	}
}

func (f *settingsFile) applyEntry(entry textfile.Entry, fields []field) error {
	i := slices.IndexFunc(fields, func(field field) bool { return field.name == entry.Key })
	switch {
	case entry.Key == "" && entry.Err != nil, errors.Is(entry.Err, textfile.ErrNotUTF8):
		return entry.Err
	case entry.Key == "version" && entry.Value == int64(settingsVersion):
		return nil
	case entry.Key == "version":
		return lang.Errorf("version must be the number %d", settingsVersion)
	case i < 0:
		return lang.Errorf("there is no setting called %s", entry.Key)
	case f.lines[entry.Key] != 0:
		return lang.Errorf("%s is already set on line %d", entry.Key, f.lines[entry.Key])
	}
	// A value that is not TOML at all is nil, and the field says what it wants instead.
	if err := fields[i].set(entry.Value); err != nil {
		return lang.Errorf("%s %v", entry.Key, err)
	}
	f.lines[entry.Key] = entry.Line
	return nil
}

// readSettings gives the file, or the one that a new player starts with.
func (s *Store) readSettings() (*textfile.EditableTOML, error) {
	text, err := textfile.Read(s.Path(settingsName), maxSettingsSize)
	if absent(err) {
		text, err = newSettingsText()
	}
	if err != nil {
		return nil, err
	}
	if strings.ContainsRune(text, 0) {
		return nil, &textfile.Error{File: settingsName, Err: damage{lang.Errorf("it is not UTF-8 text")}}
	}
	doc := textfile.NewEditableTOML(text)
	for _, entry := range doc.Entries() {
		if version, _ := entry.Value.(int64); entry.Key == "version" && version > settingsVersion {
			return nil, ErrNewer
		}
	}
	return doc, nil
}

func newSettingsText() (string, error) {
	doc := textfile.NewEditableTOML(settingsHeading)
	err := doc.Set("version", settingsVersion)
	defaults := DefaultSettings()
	for _, field := range defaults.fields() {
		err = errors.Join(err, field.write(doc))
	}
	return doc.String(), err
}

func (f field) write(doc *textfile.EditableTOML) error {
	if f.optional && reflect.ValueOf(f.value).IsZero() {
		doc.Delete(f.name)
		return nil
	}
	return doc.Set(f.name, f.value)
}

func (s *Store) saveSettings() error {
	doc, err := s.readSettings()
	if errors.Is(err, ErrNewer) {
		s.NotifyUnread(settingsName, err)
		return nil
	}
	if errors.Is(err, errDamaged) {
		if err = s.SetAside(settingsName); err == nil {
			doc, err = s.readSettings()
		}
	}
	if err != nil {
		return err
	}

	file := &s.settings
	file.mu.Lock()
	current, saving := file.current, maps.Clone(file.unsaved)
	file.mu.Unlock()
	for _, field := range current.fields() {
		if saving[field.name] > 0 {
			err = errors.Join(err, field.write(doc))
		}
	}
	if err != nil {
		return err
	}
	if err := WriteFile(s.Path(settingsName), []byte(doc.String())); err != nil {
		return err
	}

	file.mu.Lock()
	defer file.mu.Unlock()
	maps.DeleteFunc(file.unsaved, func(name string, changes int) bool { return changes == saving[name] })
	return nil
}
