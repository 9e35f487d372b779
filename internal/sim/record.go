package sim

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"snake/components"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/textfile"
)

var errOtherGame = errors.New("it holds another game, and is left as it is: record to another folder")

// record plays a game and writes its replay. It replaces only a replay that
// the game has repeated move for move, so that nothing is lost.
func (s Series) record(ctx context.Context, setup match.Setup) (Game, error) {
	recorder, err := replay.Record(setup)
	if err != nil {
		return Game{}, err
	}
	path := s.replayPath(setup.Seed)
	earlier, err := replay.Replaceable(path)
	if err != nil {
		return Game{}, err
	}
	if earlier != nil && !sameSetup(earlier, recorder.Replay()) {
		return Game{}, textfile.InFile(path, errOtherGame)
	}
	// The setup does not settle the game: it names no server, and a server may play otherwise each time.
	repeated := earlier == nil || earlier.Steps == 0
	game, err := s.playOut(ctx, recorder.Match, func(commands []components.Command) {
		if recorder.Step(commands); !repeated && recorder.Match.World.Round.Step == earlier.Steps {
			repeated = bytes.Equal(recorder.Replay().Bytes(), earlier.Bytes())
		}
	})
	if err != nil {
		return Game{}, err
	}
	if !repeated {
		return Game{}, textfile.InFile(path, errOtherGame)
	}
	r := recorder.Replay()
	if r.Steps < game.Steps {
		return Game{}, fmt.Errorf("seed %d: a replay holds only the first %d steps of this game: lower --max-steps", setup.Seed, r.Steps)
	}
	return game, r.WriteFile(path)
}

func (s Series) replayPath(seed uint64) string {
	mode := textfile.FileName(cmp.Or(s.Setup.Title, s.Setup.Mode))
	return filepath.Join(s.Record, fmt.Sprintf("%s-%d%s", mode, seed, replay.Extension))
}

func sameSetup(a, b *replay.Replay) bool {
	first, _ := json.Marshal(a.Setup) // plain data always encodes
	second, _ := json.Marshal(b.Setup)
	return bytes.Equal(first, second)
}
