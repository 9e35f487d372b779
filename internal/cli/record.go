package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/textfile"
	"snake/scenes"
)

func playAndRecord(setup match.Setup, path string) error {
	if err := checkRecordable(path); err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	var unwritten error // read only once the window has closed and all is saved
	err := openWindow(func(app *scenes.App) (scenes.Scene, error) {
		return scenes.OpenRecordedRound(app, setup, nil, func(r *replay.Replay) {
			app.Store.Background("--record", func() error {
				unwritten = r.WriteFile(path)
				return unwritten
			})
		})
	})
	return errors.Join(err, unwritten)
}

// checkRecordable finds out before the round, and not after it, that its file
// cannot be written, or would replace something other than a replay.
func checkRecordable(path string) error {
	if info, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) && (err != nil || info.Size() > 0 || !info.Mode().IsRegular()) {
		if _, err := replay.ReadFile(path); err != nil {
			return fmt.Errorf("%w; it is left as it is", err)
		}
	}
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return &textfile.Error{File: folder, Err: textfile.Cause(err)}
	}
	probe, err := os.CreateTemp(folder, ".snake-")
	if err != nil {
		return &textfile.Error{File: folder, Err: textfile.Cause(err)}
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}
