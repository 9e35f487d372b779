package replays

import (
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/scenes/hud"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// Track is where the knob of a control bar in an area runs.
func Track(area ui.Rect) ui.Rect { return newControlBar(area).track() }

// StartGIF starts a GIF, and gives the function that drops it.
func StartGIF(app *shell.App, r *replay.Replay, clip Clip, path string) (drop func(), err error) {
	maker, err := newGIFMaker(app, r, clip, path)
	return maker.close, err
}

func (s *List) Loaded() bool { return s.folder.ready.Load() }

// Shown lists the files of the present tab.
func (s *List) Shown() (files []archive.Entry) {
	for _, item := range s.shown {
		files = append(files, item.entry())
	}
	return files
}

func (v *Viewer) Board() hud.Board { return v.board }
