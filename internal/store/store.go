// Package store keeps the player's folder: settings, scores, and the means for
// other packages to keep files there safely.
//
// Writes are atomic and happen in the background. A failure never stops the
// game: what was to be saved stays in memory, and the player gets a notice.
package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"snake/internal/disk"
	"snake/internal/lang"
	"snake/internal/textfile"
)

// Store is one player's folder. Its methods are safe for concurrent use. Names
// are relative to the folder and use slashes: "levels/maze.txt".
type Store struct {
	dir      string
	writer   writer
	notices  notices
	settings settingsFile
	scores   *Document[scoreTables]
}

// Home opens the player's folder: $SNAKE_HOME, or raspberry-snake in the user's
// configuration folder.
func Home() (*Store, error) {
	dir := os.Getenv("SNAKE_HOME")
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return nil, fmt.Errorf("no folder for settings and scores (set SNAKE_HOME): %w", err)
		}
		dir = filepath.Join(config, "raspberry-snake")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	return Open(dir), nil
}

// Open reads the settings in a folder, which is made when first written to.
// Call Close before the program ends.
func Open(dir string) *Store {
	s := &Store{dir: dir}
	s.scores = NewDocument[scoreTables](s, scoresName, scoresVersion)
	s.loadSettings()
	return s
}

// Path is where a file of the folder is.
func (s *Store) Path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// File is a file that List found.
type File struct {
	Name string // without its folder
	Path string
}

// Modified asks the disk when the file was written. It is zero for one that has gone.
func (f File) Modified() time.Time {
	info, err := os.Stat(f.Path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// Names gives the names in a subfolder that have one of the extensions, in any
// letter case, sorted. A subfolder that does not exist is empty.
func (s *Store) Names(folder string, extensions ...string) (names []string, err error) {
	entries, err := s.entries(folder, extensions)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, err
}

func (s *Store) entries(folder string, extensions []string) ([]os.DirEntry, error) {
	dir := s.Path(folder)
	entries, err := os.ReadDir(dir)
	if absent(err) {
		err = disk.CheckLinks(dir)
	}
	if err != nil {
		return nil, textfile.InFile(dir, err)
	}
	return slices.DeleteFunc(entries, func(entry os.DirEntry) bool {
		return strings.HasPrefix(entry.Name(), ".") || !slices.Contains(extensions, strings.ToLower(filepath.Ext(entry.Name())))
	}), nil
}

// List gives those of Names that are ordinary files. It tells the player of the first that is a dangling link.
func (s *Store) List(folder string, extensions ...string) ([]File, error) {
	entries, err := s.entries(folder, extensions)
	dir := s.Path(folder)
	files := slices.Grow([]File(nil), len(entries))
	var dangling error
	for _, entry := range entries {
		path := dir + string(filepath.Separator) + entry.Name() // filepath.Join would clean dir for each
		if entry.Type().IsRegular() || leadsToFile(path) {
			files = append(files, File{Name: entry.Name(), Path: path})
		} else if dangling == nil {
			dangling = disk.CheckLinks(path)
		}
	}
	if dangling != nil {
		s.NotifyUnread(folder, textfile.InFile(folder, dangling))
	}
	return files, err
}

func leadsToFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

const (
	lockTimeout = 5 * time.Second
	lockRetry   = 5 * time.Millisecond
)

// Locked runs work while no other copy of the game is in Locked. It waits, so
// call it from Background; it does not nest.
func (s *Store) Locked(work func() error) error {
	if err := disk.MakeFolder(s.dir); err != nil {
		return textfile.InFile(s.dir, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := disk.NewLock(s.Path(".lock"))
	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return lang.Errorf("another copy of the game has locked the folder")
	} else if err != nil {
		return textfile.InFile(s.dir, err)
	}
	defer lock.Unlock() //nolint:errcheck // the system releases it in the end
	return work()
}

const asideSuffix = ".unreadable-"

// SetAside renames a file that cannot be understood, so that a new one may take
// its place, and tells the player.
func (s *Store) SetAside(name string) error {
	for n := 1; ; n++ {
		aside := name + asideSuffix + strconv.Itoa(n)
		if Exists(s.Path(aside)) {
			continue
		}
		if err := rename(s.Path(name), s.Path(aside)); err != nil {
			return err
		}
		s.notify(noticeSetAside, name, aside)
		return nil
	}
}
