package level_test

import (
	"bytes"
	"strconv"
	"strings"
	"testing"

	"snake/components"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/systems/modes"
)

// fullest is the largest board, all wall but for so many starts and cells of warps.
func fullest(starts, gates int) *level.Level {
	grid := level.NewGrid(components.Size{Width: match.MaxSide, Height: match.MaxSide})
	for at := range grid.Tiles() {
		fromEnd := grid.Cells() - grid.Index(at)
		switch {
		case at.Y == 0 && at.X < starts:
			grid.Set(at, level.Start(components.Right))
		case at.Y == 0:
		case fromEnd == gates:
			grid.Set(at, level.Exit(1))
		case fromEnd < gates:
			grid.Set(at, level.Warp(1))
		default:
			grid.Set(at, level.Wall)
		}
	}
	return &level.Level{Grid: grid}
}

func TestTheFullestLevelFitsInAReplay(t *testing.T) {
	recorder, err := replay.Record(fullest(match.MaxSnakes, match.MaxGates).Apply(match.Default(modes.Single)))
	if err == nil {
		_, err = replay.Read(bytes.NewReader(recorder.Replay().Bytes()))
	}
	if err != nil {
		t.Error(err)
	}
}

func TestALevelPastALimitIsToldTheLimit(t *testing.T) {
	for limit, past := range map[int]*level.Level{match.MaxSnakes: fullest(match.MaxSnakes+1, 0), match.MaxGates: fullest(1, match.MaxGates+1)} {
		found := past.Inspect()
		if len(found) == 0 || !found[0].Kind.Fatal() || !strings.Contains(string(found[0].Kind), strconv.Itoa(limit)) {
			t.Errorf("%d: %d findings, and the first does not name it", limit, len(found))
		}
		if past.Apply(match.Default(modes.Single)).Check() == nil {
			t.Errorf("%d: a match would take it", limit)
		}
	}
}
