package scenes

import (
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/scenes/ui"
)

// catchUp plays a replay unseen up to a step, so that its round can go on from there.
type catchUp struct {
	step int
	// arrive makes something of the round. Its error, like the replay's, goes to fail.
	arrive func(*replay.Recorder) error
	fail   func(error)
	cancel func() // if set, hears that the player would not wait

	app    *App
	player *replay.Player
}

// start arrives at once if a frame is enough, and else shows its progress until it does.
func (s *catchUp) start(app *App, r *replay.Replay) {
	var err error
	there := false
	if s.player, err = r.Play(); err == nil {
		there, err = s.player.Seek(s.step, frameBudget)
	}
	if s.app = app; there || err != nil {
		s.settle(err)
		return
	}
	app.Push(s)
}

func (s *catchUp) Update(f *ui.Frame) {
	there, err := s.player.Seek(s.step, frameBudget)
	if there || err != nil {
		s.cancel = nil
		s.app.Pop()
		s.settle(err)
		return
	}
	page := f.Footer(ui.On(controls.Back, lang.T("Cancel"), s.app.Pop))
	showProgress(f, page, lang.T("Finding your place…"), float64(s.player.At())/float64(s.step))
}

func (s *catchUp) settle(err error) {
	if err == nil {
		err = s.arrive(s.player.TakeOver())
	}
	if err != nil {
		s.fail(err)
	}
}

func (s *catchUp) Leave() {
	if s.cancel != nil {
		s.cancel()
	}
}
