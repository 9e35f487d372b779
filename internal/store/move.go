package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"snake/internal/disk"
	"snake/internal/textfile"
)

// Move gives a file another path, which must be free and may be on another disk.
// The file keeps its time.
func Move(from, to string) error {
	if Exists(to) {
		return textfile.InFile(to, fs.ErrExist)
	}
	if err := disk.MakeFolder(filepath.Dir(to)); err != nil {
		return textfile.InFile(to, err)
	}
	// A link is copied from, since a relative one would dangle in another folder.
	if info, err := os.Lstat(from); err == nil && info.Mode().IsRegular() && rename(from, to) == nil {
		return nil
	}
	if err := copyFile(from, to); err != nil {
		return err
	}
	if err := Remove(from); err != nil {
		return errors.Join(err, Remove(to))
	}
	return nil
}

func rename(from, to string) error { return disk.Change(func() error { return os.Rename(from, to) }) }

func copyFile(from, to string) error {
	source, err := disk.Open(from)
	if err != nil {
		return textfile.InFile(from, err)
	}
	defer source.Close()
	info, err := source.Stat()
	if err != nil {
		return textfile.InFile(from, err)
	}
	file, err := create(to, info.Mode().Perm())
	if err != nil {
		return err
	}
	defer file.Discard()
	if _, err := io.Copy(file, source); err != nil {
		return err
	}
	if err := file.Commit(); err != nil {
		return err
	}
	_ = os.Chtimes(to, time.Time{}, info.ModTime()) // not every file system lets it be set
	return nil
}
