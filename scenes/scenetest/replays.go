package scenetest

import (
	"testing"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/scenes/replays"
	"snake/systems/modes"
)

// UnsteeredReplay is some steps of two snakes that run into the walls again and again.
func UnsteeredReplay(t testing.TB, steps int) *replay.Replay {
	recorder, err := replay.Record(match.Default(modes.Multi))
	if err != nil {
		t.Fatal(err)
	}
	for range steps {
		recorder.Step(nil)
	}
	return recorder.Replay()
}

// Viewing is the playback on top, once it has caught up with what was asked of it.
func (h *Harness) Viewing() *replay.Playback {
	h.T.Helper()
	v, ok := h.Top().(*replays.Viewer)
	if !ok {
		h.T.Fatalf("no replay is up: %s", h.Text())
	}
	h.Until(func() bool {
		_, checking := v.Playback().Checking()
		return !checking && !v.Playback().Seeking()
	})
	return v.Playback()
}

// SavedReplays lists the replays in the player's folder, once all is written.
func (h *Harness) SavedReplays() []archive.Entry {
	h.T.Helper()
	h.Store.Flush()
	entries, err := h.Replays.List()
	if err != nil {
		h.T.Fatal(err)
	}
	return entries
}
