package disk

import (
	"errors"
	"io/fs"
	"testing"
)

func TestOnlyAPassingErrorIsTriedAgain(t *testing.T) {
	busy := errors.New("busy")
	for _, last := range []error{nil, fs.ErrPermission} {
		outcomes := []error{busy, busy, last, busy}
		err := retry(func(err error) bool { return errors.Is(err, busy) }, func() (err error) {
			err, outcomes = outcomes[0], outcomes[1:]
			return err
		})
		if !errors.Is(err, last) || len(outcomes) != 1 {
			t.Errorf("got %v with %d tries to spare, want %v", err, len(outcomes), last)
		}
	}
}
