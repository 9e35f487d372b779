package cli

import (
	"cmp"
	"fmt"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/scenes"
)

func playAndRecord(setup match.Setup, launch scenes.Launch, path string) error {
	earlier, err := replay.Replaceable(path)
	if err == nil {
		err = store.CheckWritable(path)
	}
	if err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	var unwritten error // read only once the window has closed and all is saved
	err = openWindow(func(app *scenes.App) (scenes.Scene, error) {
		launch.OnStop = func(r *replay.Replay) {
			if r.Steps == 0 && earlier != nil {
				return // keep the earlier replay rather than replace it with an empty one
			}
			app.Store.Background("--record", func() error {
				unwritten = r.WriteFile(path)
				return unwritten
			})
		}
		return scenes.OpenRound(app, setup, launch)
	})
	return cmp.Or(unwritten, err)
}
