package store

import (
	"encoding/json"
	"strings"

	"snake/internal/lang"
	"snake/internal/textfile"
)

const maxJSONSize = 64 << 20

// ErrNewer is a file that a later release wrote.
var ErrNewer = lang.Errorf("a newer version of the game wrote it")

var errDamaged = lang.Errorf("the file is damaged")

// damage is errDamaged with its cause. It is worded when it is read, since the language may not be known yet.
type damage struct{ cause error }

func (d damage) Error() string { return lang.T("%v: %v", errDamaged, d.cause) }

func (d damage) Unwrap() []error { return []error{errDamaged, d.cause} }

// Format is a kind of JSON file that holds a T, under a version. Such files are
// the game's own, so only their owner may read them.
type Format[T any] struct{ Version int }

// envelope is such a file as it is on disk.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Read gives what a file of the folder holds. With an error, that is the zero T.
func (f Format[T]) Read(s *Store, name string) (T, error) {
	var none T
	text, err := textfile.Read(s.Path(name), maxJSONSize)
	if err != nil {
		return none, err
	}
	var file envelope[T]
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields() // saving would drop them
	err = decoder.Decode(&file)     // it reads the version, whatever else a newer file holds
	switch {
	case file.Version > f.Version:
		return none, textfile.InFile(name, ErrNewer)
	case err != nil:
	case file.Version < 1:
		err = lang.Errorf("it has no version")
	case strings.TrimSpace(text[decoder.InputOffset():]) != "":
		err = lang.Errorf("it goes on after its end")
	}
	if err != nil {
		return none, textfile.InFile(name, damage{err})
	}
	return file.Data, nil
}

// Write replaces a file of the folder, whole or not at all.
func (f Format[T]) Write(s *Store, name string, value T) error {
	data, err := json.MarshalIndent(envelope[T]{f.Version, value}, "", "\t")
	if err != nil {
		return err
	}
	return writeFile(s.Path(name), append(data, '\n'), private)
}
