package play

import (
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/scenes/replays"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// catchUp plays a replay unseen up to a step, so that its round can go on from there.
type catchUp struct {
	step int
	// onDone is given the round at that step. Its error, like the replay's, goes to onError.
	onDone   func(*replay.Recorder) error
	onError  func(error)
	onCancel func() // may be nil

	app    *shell.App
	player *replay.Player
}

// start finishes at once if a frame is enough, and else shows its progress until it does.
func (s *catchUp) start(app *shell.App, r *replay.Replay) {
	var err error
	done := false
	if s.player, err = r.Play(); err == nil {
		done, err = s.player.Seek(s.step, replays.FrameBudget)
	}
	if s.app = app; done || err != nil {
		s.finish(err)
		return
	}
	app.Push(s)
}

func (s *catchUp) Update(f *ui.Frame) {
	done, err := s.player.Seek(s.step, replays.FrameBudget)
	if done || err != nil {
		s.onCancel = nil
		s.app.Pop()
		s.finish(err)
		return
	}
	page := f.Footer(ui.On(controls.Back, lang.T("Cancel"), s.app.Pop))
	ui.ShowProgress(f, page, lang.T("Finding your place…"), float64(s.player.At())/float64(s.step))
}

func (s *catchUp) finish(err error) {
	if err == nil {
		err = s.onDone(s.player.TakeOver())
	}
	if err != nil {
		s.onError(err)
	}
}

func (s *catchUp) Leave() {
	if s.onCancel != nil {
		s.onCancel()
	}
}
