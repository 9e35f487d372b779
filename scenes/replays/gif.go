package replays

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/gifstream"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/scenes/hud"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/render"
)

// The limits of a GIF.
const (
	minGIFWidth = 320
	maxGIFWidth = 1920
	longestGIF  = 30 * time.Minute
)

const gifFrame = 4 * gifstream.Tick

// Clip is a part of a replay, and how a GIF shows it.
type Clip struct {
	From, To time.Duration // on the round's clock
	Speed    float64
	Width    int // in pixels
	Camera   hud.Camera
}

func (c Clip) check(r *replay.Replay) error {
	slowest, fastest := speeds[0], speeds[len(speeds)-1]
	switch {
	case c.Width < minGIFWidth || c.Width > maxGIFWidth:
		return fmt.Errorf("a GIF's width must be from %d to %d, not %d", minGIFWidth, maxGIFWidth, c.Width)
	case !(c.Speed >= slowest && c.Speed <= fastest):
		return fmt.Errorf("a GIF's speed must be from %g to %g, not %g", slowest, fastest, c.Speed)
	case c.From < 0 || c.From > min(c.To, r.Elapsed):
		return fmt.Errorf("a GIF cannot run from %v to %v of a replay that lasts %v", c.From, c.To, r.Elapsed.Round(time.Second/10))
	case c.length(r) > longestGIF:
		return fmt.Errorf("a GIF can last %v, and this one would last %v: take a part of the replay, or speed it up", longestGIF, c.length(r).Round(time.Second))
	}
	return nil
}

func (c Clip) length(r *replay.Replay) time.Duration {
	length := time.Duration(min(float64(min(c.To, r.Elapsed)-c.From)/c.Speed, 1<<62))
	if c.To >= r.Elapsed {
		length += finalHold
	}
	return length
}

// gifMaker draws a clip a frame at a time, so it works only while a game is
// running. The file appears when it is whole.
type gifMaker struct {
	app      *shell.App
	clip     Clip
	view     *render.View
	playback *replay.Playback

	screen        ui.Frame
	canvas        *ebiten.Image
	pixels        *image.RGBA
	frames, drawn int

	path   string
	file   *store.Pending
	buffer *bufio.Writer
	gif    *gifstream.Writer
}

// newGIFMaker starts a GIF. Close it, whatever comes of it.
func newGIFMaker(app *shell.App, r *replay.Replay, clip Clip, path string) (*gifMaker, error) {
	if err := clip.check(r); err != nil {
		return nil, err
	}
	m := &gifMaker{app: app, clip: clip, path: path, frames: max(int(clip.length(r)/gifFrame), 1)}
	m.view = app.NewView()
	var err error
	if m.playback, err = r.Show(m.view); err != nil {
		return nil, err
	}
	m.playback.Speed = clip.Speed
	m.playback.SeekTime(clip.From)

	if m.file, err = store.Create(path); err != nil {
		return nil, err
	}
	m.buffer = bufio.NewWriter(m.file)
	m.gif = gifstream.NewWriter(m.buffer)

	board := r.Setup.Size()
	height := min(max(clip.Width*board.Height/board.Width+clip.Width/13, clip.Width*2/3), clip.Width)
	m.pixels = image.NewRGBA(image.Rect(0, 0, clip.Width, height))
	m.canvas = ebiten.NewImage(clip.Width, height)
	m.screen.SetTheme(app.Theme)
	return m, nil
}

// work goes on for about a frame's budget, and reports whether the file is written.
func (m *gifMaker) work() (done bool, err error) {
	if _, checking := m.playback.Checking(); checking || m.playback.Seeking() {
		return false, m.playback.Advance(0, FrameBudget)
	}
	for began := time.Now(); m.drawn < m.frames; m.drawn++ {
		if time.Since(began) > FrameBudget {
			return false, nil
		}
		m.screen.Run(controls.Input{}, m.app.Now, m.pixels.Rect.Size(), m.show)
		m.screen.Draw(m.canvas)
		m.canvas.ReadPixels(m.pixels.Pix)
		// No frame of a GIF may lose steps to the budget.
		if err := errors.Join(m.gif.Add(m.pixels, gifFrame), m.playback.Advance(gifFrame, time.Hour)); err != nil {
			return false, err
		}
	}
	if err := cmp.Or(m.gif.Close(), m.buffer.Flush()); err != nil {
		return false, err
	}
	return true, m.file.Commit()
}

func (m *gifMaker) show(f *ui.Frame) {
	showPlayback(f, m.app, f.Bounds().Inset(8), m.view, m.playback, m.clip.Camera, true)
}

// close drops a GIF that is not whole.
func (m *gifMaker) close() {
	m.canvas.Deallocate()
	m.file.Discard()
}
