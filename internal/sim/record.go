package sim

import (
	"context"
	"fmt"
	"path/filepath"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/textfile"
)

// record plays a game and writes its replay.
func (s Series) record(ctx context.Context, setup match.Setup) (Game, error) {
	recorder, err := replay.Record(setup)
	if err != nil {
		return Game{}, err
	}
	game, err := s.playOut(ctx, recorder.Match, recorder.Step)
	if err != nil {
		return Game{}, err
	}
	r := recorder.Replay()
	if r.Steps < game.Steps {
		return Game{}, fmt.Errorf("seed %d: a replay holds only the first %d steps of this game: lower --max-steps", setup.Seed, r.Steps)
	}
	name := fmt.Sprintf("%s-%d%s", textfile.FileName(setup.Mode), setup.Seed, replay.Extension)
	return game, r.WriteFile(filepath.Join(s.Record, name))
}
