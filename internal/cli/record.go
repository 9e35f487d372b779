package cli

import (
	"cmp"
	"fmt"

	"snake/internal/replay"
	"snake/internal/store"
	"snake/scenes"
	"snake/scenes/shell"
)

// checkRecord refuses a --record that could not be written, or that would lose anything but a replay, which it gives.
func checkRecord(path string) (earlier *replay.Replay, err error) {
	if path == "" {
		return nil, nil
	}
	if earlier, err = replay.Replaceable(path); err == nil {
		err = store.CheckWritable(path)
	}
	if err != nil {
		return nil, fmt.Errorf("--record: %w", err)
	}
	return earlier, nil
}

// openRecording is openWindow with a --record, unless that is "". The first screen is given what to do with the replay.
func openRecording(path string, first func(g *scenes.Game, onStop func(*replay.Replay)) (shell.Scene, error)) error {
	earlier, err := checkRecord(path)
	if err != nil {
		return err
	}
	var unwritten error // read only once the window has closed and all is saved
	err = openWindow(func(g *scenes.Game) (shell.Scene, error) {
		return first(g, func(r *replay.Replay) {
			if path == "" || r.Steps == 0 && earlier != nil {
				return // keep the earlier replay rather than replace it with an empty one
			}
			g.Store.Background("--record", func() error {
				unwritten = r.WriteFile(path)
				return unwritten
			})
		})
	})
	return cmp.Or(unwritten, err)
}
