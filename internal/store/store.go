// Package store keeps the player's folder: settings, scores, and the means for
// other packages to keep files there safely.
//
// Writes are atomic and happen in the background. A failure never stops the
// game: what was to be saved stays in memory, and the player gets a notice.
package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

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

// Dir is where the player's folder is: $SNAKE_HOME, or raspberry-snake in the
// user's configuration folder.
func Dir() (string, error) {
	if dir := os.Getenv("SNAKE_HOME"); dir != "" {
		return filepath.Abs(dir)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("no folder for settings and scores (set SNAKE_HOME): %w", err)
	}
	return filepath.Join(config, "raspberry-snake"), nil
}

// Open reads the settings in a folder, which is made when first written to.
// Call Flush before the program ends.
func Open(dir string) *Store {
	s := &Store{dir: dir}
	s.scores = NewDocument[scoreTables](s, "scores.json", scoresVersion)
	s.loadSettings()
	return s
}

// Path is where a file of the folder is.
func (s *Store) Path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// File is a file that List found.
type File struct {
	Name     string // without its folder
	Path     string
	Modified time.Time
}

// List gives the files of a subfolder that have one of the extensions, in any
// letter case, sorted by name. A subfolder that does not exist is empty.
func (s *Store) List(folder string, extensions ...string) ([]File, error) {
	dir := s.Path(folder)
	entries, err := os.ReadDir(dir)
	if err != nil && !absent(err) {
		return nil, &textfile.Error{File: dir, Err: textfile.Cause(err)}
	}
	var files []File
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") || !slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) {
			continue
		}
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			files = append(files, File{Name: name, Path: path, Modified: info.ModTime()})
		}
	}
	return files, nil
}

// Save writes a file in the background. The caller gives up the data.
func (s *Store) Save(name string, data []byte) {
	s.Background(name, func() error { return WriteFile(s.Path(name), data) })
}

// Remove deletes a file in the background, if it is there.
func (s *Store) Remove(name string) {
	s.Background(name, func() error {
		if err := os.Remove(s.Path(name)); !absent(err) {
			return err
		}
		return nil
	})
}

// WriteFile replaces a file whole or not at all, and makes its folder if need be.
func WriteFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a link stays a link
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

const (
	lockPatience = 5 * time.Second
	lockRetry    = 5 * time.Millisecond
)

// Locked runs work while no other copy of the game is in Locked. It waits, so
// call it from Background; it does not nest.
func (s *Store) Locked(work func() error) error {
	if err := os.MkdirAll(s.dir, 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(s.Path(".lock"))
	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another copy of the game has locked the folder")
	} else if err != nil {
		return err
	}
	defer lock.Close()
	return work()
}

// SetAside renames a file that cannot be understood, so that a new one may take
// its place, and tells the player.
func (s *Store) SetAside(name string) error {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.unreadable-%d", name, n)
		if _, err := os.Lstat(s.Path(aside)); err == nil {
			continue
		}
		if err := os.Rename(s.Path(name), s.Path(aside)); err != nil {
			return err
		}
		s.notify(noticeSetAside, name, aside)
		return nil
	}
}

// absent reports whether an error only says that there is no such file.
func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) }
