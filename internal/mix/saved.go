package mix

import (
	"path/filepath"
	"strings"
	"unicode/utf8"

	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/store"
	"snake/internal/textfile"
	"snake/systems/modes"
)

const (
	subfolder = "modes"
	extension = ".toml"

	// MaxNameLength is the most characters in the name of a saved mode.
	MaxNameLength = 32
)

// The reasons for which Save refuses a name.
var (
	ErrNoName   = lang.Errorf("a mode needs a name")
	ErrLongName = lang.Errorf("a name has at most %d characters", MaxNameLength)
	ErrBuiltIn  = lang.Errorf("a built-in mode has that name")
	ErrExists   = lang.Errorf("a saved mode has that name")
)

// File is the file of one of the player's modes. Read opens it.
type File struct {
	ID   string // its name without the extension
	path string
}

// Path is where the file is.
func (f File) Path() string { return f.path }

// Saved is what a File holds.
type Saved struct {
	File
	Setup match.Setup // its Title is the mode's name, even if Err is set
	Err   error       // the file's first mistake
	// Warning names the first line that is not UTF-8, if there is one.
	Warning error
}

// Files gives the player's modes in the order of their files' names, and opens none.
func Files(folder *store.Store) ([]File, error) {
	found, err := folder.List(subfolder, extension)
	files := make([]File, len(found))
	for i, file := range found {
		files[i] = File{ID: stem(file.Name), path: file.Path}
	}
	return files, err
}

// Read opens the file.
func (f File) Read() Saved { return Read(f.path) }

// List reads all of Files.
func List(folder *store.Store) ([]Saved, error) {
	files, err := Files(folder)
	all := make([]Saved, len(files))
	for i, file := range files {
		all[i] = file.Read()
	}
	return all, err
}

// Save keeps a setup among the player's modes. It gives ErrExists for a name
// that is taken, unless the player has agreed to replace that mode. Even
// then, a file that cannot be read whole is set aside.
func Save(folder *store.Store, name string, setup match.Setup, replace bool) (Saved, error) {
	var err error
	if setup.Title, err = cleanName(name); err != nil {
		return Saved{}, err
	}
	id := textfile.FileName(setup.Title)
	if _, err := modes.ByID(id); err == nil {
		return Saved{}, ErrBuiltIn
	}
	path := pathFor(folder, id)
	text, err := encode(setup)
	if err != nil {
		return Saved{}, err
	}
	// Decoding checks the setup, so that no file is written that would not open.
	if setup, err = decode(path, text); err != nil {
		return Saved{}, err
	}
	return Saved{File: File{ID: stem(path), path: path}, Setup: setup}, folder.Locked(func() error {
		if !replace && store.Exists(path) {
			return ErrExists
		}
		if old := Read(path); (old.Err != nil || old.Warning != nil) && store.Exists(path) {
			if err := folder.SetAside(subfolder + "/" + filepath.Base(path)); err != nil {
				return err
			}
		}
		return store.WriteFile(path, []byte(text))
	})
}

// Remove deletes a mode. Its scores stay.
func Remove(folder *store.Store, file File) error {
	return folder.Locked(func() error { return store.Remove(file.path) })
}

// pathFor finds the file even if its name has since been given capitals.
func pathFor(folder *store.Store, id string) string {
	files, _ := folder.List(subfolder, extension) // a folder that cannot be listed fails the write
	for _, file := range files {
		if strings.EqualFold(file.Name, id+extension) {
			return file.Path
		}
	}
	return folder.Path(subfolder + "/" + id + extension)
}

func cleanName(name string) (string, error) {
	name = textfile.Tidy(name)
	switch {
	case name == "":
		return "", ErrNoName
	case utf8.RuneCountInString(name) > MaxNameLength:
		return "", ErrLongName
	}
	return name, nil
}

func stem(path string) string {
	return textfile.Printable(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
