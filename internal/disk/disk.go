// Package disk gets file operations past two traps: a link to a drive that is
// not there, and a file that another program has open on Windows.
package disk

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"snake/internal/lang"
)

// ErrDangling is a link whose target is missing. It is not fs.ErrNotExist: the
// data may be on a drive that will be back, so nothing may take the link's place.
var ErrDangling = errors.New("a link to something that is not there")

// danglingLink is ErrDangling for the link of that name, in the player's language.
type danglingLink string

func (name danglingLink) Error() string {
	return lang.T("%s is a link to something that is not there", string(name))
}

func (danglingLink) Unwrap() error { return ErrDangling }

// CheckLinks gives ErrDangling if a path, or a folder above it, is such a link.
func CheckLinks(path string) error {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if _, err := os.Lstat(path); err != nil {
			continue
		}
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return danglingLink(filepath.Base(path))
		}
		break
	}
	return nil
}

// Open opens a file to read it.
func Open(path string) (*os.File, error) { return open(path, os.O_RDONLY) }

// Probe gives the reason, if any, why a file may not be both read and written.
func Probe(path string) error {
	file, err := open(path, os.O_RDWR)
	if err != nil {
		return err
	}
	return file.Close()
}

func open(path string, flag int) (file *os.File, err error) {
	err = retry(inUse, func() (err error) {
		file, err = os.OpenFile(path, flag, 0)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = cmp.Or(CheckLinks(path), err)
	}
	return file, err
}

// MakeFolder makes a folder and those above it.
func MakeFolder(path string) error {
	if err := CheckLinks(path); err != nil {
		return err
	}
	return os.MkdirAll(path, 0o777)
}

// Change runs an operation that replaces, renames or deletes a file. On Windows,
// where that fails while anybody reads the file, it waits for them to finish.
func Change(operation func() error) error { return retry(blocked, operation) }

const (
	retries    = 1000
	retryEvery = 2 * time.Millisecond
)

func retry(passing func(error) bool, operation func() error) error {
	err := operation()
	for n := 0; n < retries && passing(err); n++ {
		time.Sleep(retryEvery)
		err = operation()
	}
	return err
}
