package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"snake/internal/disk"
	"snake/internal/lang"
	"snake/internal/textfile"
)

// The permissions of a new file, before the umask.
const (
	shared  fs.FileMode = 0o666
	private fs.FileMode = 0o600
)

const (
	pendingPrefix = ".snake-pending-" // the page's storage.js keeps such files in memory
	// abandonedAfter is far longer than any copy of the game takes between two writes to a file.
	abandonedAfter = time.Hour
)

// Pending is a file being written. It takes its place whole, or not at all.
type Pending struct {
	path, target string // they differ if path is a link
	file         *os.File
}

// Create starts a file, and makes its folder if need be. A file that it is to
// replace must be writable, and passes on its permissions. Errors name the path.
func Create(path string) (*Pending, error) { return create(path, shared) }

func create(path string, permissions fs.FileMode) (*Pending, error) {
	p := &Pending{path: path, target: path}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		p.target = target
	}
	old, err := replaceable(p.target)
	folder := filepath.Dir(p.target)
	if err == nil {
		err = disk.MakeFolder(folder)
	}
	if err == nil {
		p.file, err = os.OpenFile(filepath.Join(folder, pendingPrefix+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	}
	if err != nil {
		return nil, p.withPath(err)
	}
	if old != nil {
		_ = p.file.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	return p, nil
}

// replaceable describes the file at a path, or gives nil if there is none.
func replaceable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case absent(err):
		return nil, disk.CheckLinks(path)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, lang.Errorf("it is not an ordinary file")
	}
	return info, disk.Probe(path)
}

func (p *Pending) Write(data []byte) (int, error) {
	n, err := p.file.Write(data)
	return n, p.withPath(err)
}

// Commit puts the file in its place.
func (p *Pending) Commit() error {
	err := p.file.Sync()
	if err == nil {
		err = p.file.Close()
	}
	if err == nil {
		err = disk.Change(func() error { return atomic.ReplaceFile(p.file.Name(), p.target) })
	}
	return p.withPath(err)
}

// Discard drops what has been written. After Commit it does nothing, so defer it.
func (p *Pending) Discard() {
	_ = p.file.Close()
	_ = os.Remove(p.file.Name())
}

func (p *Pending) withPath(err error) error { return textfile.InFile(p.path, err) }

// WriteFile is Create, Write and Commit.
func WriteFile(path string, data []byte) error { return writeFile(path, data, shared) }

func writeFile(path string, data []byte, permissions fs.FileMode) error {
	file, err := create(path, permissions)
	if err != nil {
		return err
	}
	defer file.Discard()
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Commit()
}

// CheckWritable finds out, before long work, that its file could not be written.
func CheckWritable(path string) error {
	file, err := Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	_, err = file.Write([]byte{0}) // a full disk still has room for an empty file
	return err
}

// Exists reports whether a path is taken.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Remove deletes a file, if it is there.
func Remove(path string) error {
	if err := disk.Change(func() error { return os.Remove(path) }); !absent(err) {
		return textfile.InFile(path, err)
	}
	return nil
}

// absent reports whether an error only says that there is no such file.
func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) }

// Sweep removes the pending files that a killed game left in the folder, in its
// subfolders, and in the deeper ones named.
func (s *Store) Sweep(deeper ...string) {
	folder := os.DirFS(s.dir)
	for _, within := range append([]string{".", "*"}, deeper...) {
		names, _ := fs.Glob(folder, path.Join(within, pendingPrefix+"*")) // the pattern is valid
		for _, name := range names {
			if info, err := fs.Stat(folder, name); err == nil && time.Since(info.ModTime()) > abandonedAfter {
				_ = os.Remove(s.Path(name)) // it does no harm by staying
			}
		}
	}
}
