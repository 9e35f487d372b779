package replays

import (
	"context"
	"errors"
	"fmt"
	"path"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/internal/textfile"
	"snake/scenes/hud"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

const (
	// GIFWidth is the usual width of a GIF, in pixels.
	GIFWidth = 640
	// shortClip is the length of the clip that is offered besides the whole round.
	shortClip = 10 * time.Second
)

// ExportGIF writes a clip of a replay in the player's theme, with a window that
// is never shown. It tells report how many of the frames it has drawn.
func ExportGIF(ctx context.Context, folder *store.Store, r *replay.Replay, clip Clip, path string, report func(drawn, frames int)) error {
	maker, err := newGIFMaker(shell.NewApp(folder, nil, time.Now()), r, clip, path)
	if err != nil {
		return err
	}
	defer maker.close()
	if ebiten.Monitor() == nil {
		return errors.New("there is no display, and drawing a GIF needs one")
	}
	ebiten.SetWindowVisible(false)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetWindowSize(1, 1)
	return ebiten.RunGameWithOptions(offscreen(func() error {
		done, err := maker.work()
		report(maker.drawn, maker.frames)
		switch {
		case err != nil:
			return err
		case done:
			return ebiten.Termination
		case ctx.Err() != nil:
			return errors.New("stopped before the GIF was written")
		}
		return nil
	}), &ebiten.RunGameOptions{InitUnfocused: true, SkipTaskbar: true})
}

// offscreen is a game that shows nothing.
type offscreen func() error

func (update offscreen) Update() error       { return update() }
func (offscreen) Draw(*ebiten.Image)         {}
func (offscreen) Layout(int, int) (int, int) { return 1, 1 }

// offerGIF asks which part of the replay to save.
func offerGIF(app *shell.App, p *replay.Playback, camera hud.Camera) {
	now := p.World().Round.Elapsed
	save := func(from, to time.Duration) func() {
		return func() {
			saveGIF(app, p.Replay, Clip{From: from, To: to, Speed: p.Speed, Width: GIFWidth, Camera: camera})
		}
	}
	to := max(now, min(shortClip, p.Replay.Elapsed))
	from := max(to-shortClip, 0)
	var parts []ui.Row
	if p.Replay.Elapsed > shortClip {
		parts = append(parts, ui.Button(lang.T("From %s to %s", lang.Clock(from), lang.Clock(to)), save(from, to)))
	}
	parts = append(parts, ui.Button(lang.T("The whole round"), save(0, p.Replay.Elapsed)))
	app.Frame.Offer(lang.T("Save a GIF, at a speed of %g×", p.Speed), parts...)
}

func saveGIF(app *shell.App, r *replay.Replay, clip Clip) {
	stem := path.Join("gifs", textfile.FileName(words.Title(r.Setup))+app.Now.Format("-20060102-150405"))
	file := app.Store.Path(stem + ".gif")
	for n := 2; store.Exists(file); n++ {
		file = app.Store.Path(fmt.Sprintf("%s-%d.gif", stem, n))
	}
	maker, err := newGIFMaker(app, r, clip, file)
	if err != nil {
		app.Notify(lang.T("Cannot save the GIF: %s", err))
		return
	}
	app.Push(savingGIF{maker})
}

// savingGIF is the screen of a GIF being made.
type savingGIF struct{ *gifMaker }

func (s savingGIF) Update(f *ui.Frame) {
	switch done, err := s.work(); {
	case err != nil:
		s.app.Notify(lang.T("Cannot save the GIF: %s", err))
		s.app.Pop()
	case done && s.app.Transfer != nil:
		s.app.Warn(s.app.Transfer.Download(s.path))
		s.app.Pop()
	case done:
		s.app.Notify(lang.T("Saved as %s", textfile.Printable(s.path)))
		s.app.Pop()
	default:
		page := f.Footer(ui.On(controls.Back, lang.T("Cancel"), s.app.Pop))
		ui.ShowProgress(f, page, lang.T("Drawing the GIF…"), float64(s.drawn)/float64(s.frames))
	}
}

func (s savingGIF) Leave() { s.close() }
