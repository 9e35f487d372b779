package cli

import (
	"cmp"
	"fmt"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/scenes"
	"snake/scenes/play"
	"snake/scenes/shell"
)

func playAndRecord(setup match.Setup, flags play.Flags, path string) error {
	earlier, err := replay.Replaceable(path)
	if err == nil {
		err = store.CheckWritable(path)
	}
	if err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	var unwritten error // read only once the window has closed and all is saved
	err = openWindow(func(g *scenes.Game) (shell.Scene, error) {
		flags.OnStop = func(r *replay.Replay) {
			if r.Steps == 0 && earlier != nil {
				return // keep the earlier replay rather than replace it with an empty one
			}
			g.Store.Background("--record", func() error {
				unwritten = r.WriteFile(path)
				return unwritten
			})
		}
		return g.Rounds.Open(setup, flags)
	})
	return cmp.Or(unwritten, err)
}
