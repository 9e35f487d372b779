package shell

import (
	"cmp"
	"context"
	"errors"
	"image"
	"math"
	"os/signal"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/exposure"
	"snake/internal/store"
	"snake/systems/render"
)

// MinWindow is the smallest size of the window, in pixels.
var MinWindow = image.Pt(640, 480)

// defaultWindow fits 1366x768 with a title bar and a task bar.
var defaultWindow = image.Pt(1080, 680)

// When nothing has changed and nothing has been pressed for idleAfter, the screen
// is updated and the input polled less often. Keys and clicks are queued meanwhile.
const (
	idleAfter = 2 * time.Second
	idleTick  = time.Second / 8
	idlePoll  = time.Second / 32
)

// settledFrame is a frame by which the window is up.
const settledFrame = 3

// RunWindow shows an App in the real window, and returns when that has closed and every screen has left.
func RunWindow(app *App) error {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return errors.New("there is no display to open a window on; `snake sim` plays without one")
	}
	signalled, stop := signal.NotifyContext(context.Background(), StopSignals...)
	defer stop()
	defer app.Quit()

	room := image.Pt(monitor.Size())
	w := &window{app: app, signalled: signalled, firstSize: windowSize(app.Settings, room)}
	ebiten.SetWindowTitle("Raspberry Snake")
	w.followMonitor()
	ebiten.SetWindowSize(w.firstSize.X, w.firstSize.Y)
	ebiten.SetWindowPosition((room.X-w.firstSize.X)/2, (room.Y-w.firstSize.Y)/2)
	ebiten.SetWindowSizeLimits(MinWindow.X, MinWindow.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w.followFullscreen()
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Raspberry Snake", X11InstanceName: "raspberry-snake"})
}

// windowSize is the remembered size, as far as the monitor has room for it.
func windowSize(settings store.Settings, monitor image.Point) image.Point {
	size := image.Pt(cmp.Or(settings.WindowWidth, defaultWindow.X), cmp.Or(settings.WindowHeight, defaultWindow.Y))
	return image.Pt(max(min(size.X, monitor.X), MinWindow.X), max(min(size.Y, monitor.Y), MinWindow.Y))
}

// window joins the App to the real window, clock and input.
type window struct {
	app       *App
	input     controls.Poller
	signalled context.Context

	firstSize  image.Point // the window's first size
	pixels     image.Point
	fullscreen bool
	scale      float64 // the monitor's
	uncovered  atomic.Bool
	lastActive time.Time // when there was last any input or change
	frames     int
}

func (w *window) Update() error {
	if w.app.Done() || ebiten.IsWindowBeingClosed() || w.signalled.Err() != nil {
		w.rememberSize()
		return ebiten.Termination
	}
	now := time.Now()
	in := w.input.Poll(now)
	if in.Active() {
		w.lastActive = now
	}
	if now.Sub(w.lastActive) > idleAfter && now.Sub(w.app.Now) < idleTick {
		time.Sleep(idlePoll)
		return nil
	}
	w.app.Tick(in, now, w.pixels)
	w.followFullscreen()
	w.followMonitor()
	if w.frames++; w.frames == settledFrame {
		// Neither is worth delaying the first picture for.
		go exposure.Watch(func() { w.uncovered.Store(true) })
		ebiten.SetWindowIcon(render.Icon())
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.uncovered.Swap(false) || w.app.Frame.Changed() {
		w.app.Frame.Draw(screen)
		w.lastActive = w.app.Now
	}
}

// LayoutF gives the screen one pixel for each of the monitor's.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	pixels := image.Pt(max(int(math.Ceil(width*w.scale)), 1), max(int(math.Ceil(height*w.scale)), 1))
	if pixels != w.pixels {
		w.pixels, w.lastActive = pixels, time.Now()
	}
	return float64(pixels.X), float64(pixels.Y)
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

func (w *window) followFullscreen() {
	if w.fullscreen != w.app.Settings.Fullscreen {
		w.fullscreen = w.app.Settings.Fullscreen
		ebiten.SetFullscreen(w.fullscreen)
	}
}

func (w *window) followMonitor() {
	if monitor := ebiten.Monitor(); monitor != nil {
		w.scale = monitor.DeviceScaleFactor()
	}
}

func (w *window) rememberSize() {
	if size := image.Pt(ebiten.WindowSize()); size != w.firstSize && !ebiten.IsWindowMaximized() {
		w.app.ChangeSettings(func(s *store.Settings) { s.WindowWidth, s.WindowHeight = size.X, size.Y })
	}
}
