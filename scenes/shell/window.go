package shell

import (
	"context"
	"errors"
	"image"
	"math"
	"os/signal"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/sprite"
	"snake/internal/x11"
	"snake/systems/render"
)

// settledFrame is a frame by which the window is up.
const settledFrame = 3

// RunWindow shows an App in the real window, and returns when that has closed and every screen has left.
func RunWindow(app *App) (err error) {
	defer catch(&err) // a screen that has panicked may do so again as it leaves
	monitor := ebiten.Monitor()
	if monitor == nil {
		return errors.New("there is no display to open a window on; `snake sim` plays without one")
	}
	signalled, stop := signal.NotifyContext(context.Background(), StopSignals...)
	defer stop()
	defer app.Quit()

	w := &window{app: app, signalled: signalled, shape: firstShape(&app.Preferences, image.Pt(monitor.Size()))}
	w.followMonitor()
	ebiten.SetWindowTitle("Raspberry Snake")
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(&guarded{window: w}, &ebiten.RunGameOptions{
		X11ClassName: "Raspberry Snake", X11InstanceName: "raspberry-snake",
		// Handing each frame between threads is a fifth of an idle screen's CPU. Windows and macOS need it to draw while resizing.
		SingleThread: runtime.GOOS == "linux",
	})
}

// window joins the App to the real window, clock and input.
type window struct {
	app       *App
	input     controls.Poller
	signalled context.Context
	desktop   atomic.Pointer[x11.Window] // nil on other systems, and until it has been found
	shape     shape
	sleeper   sleeper

	pixels     image.Point
	scale      float64 // the monitor's
	uncovered  atomic.Bool
	lastActive time.Time // when there was last any input or change
	frames     int
}

func (w *window) Update() error {
	if w.app.Done() || ebiten.IsWindowBeingClosed() || w.signalled.Err() != nil {
		w.sleeper.wake() // its alarm must not ring for a window that has gone
		w.shape.remember(w.desktop.Load())
		return ebiten.Termination
	}
	now := time.Now()
	in := w.input.Poll(now, w.app.Frame.Caret())
	if in.Active() {
		w.lastActive = now
	}
	idle := now.Sub(w.lastActive) > idleAfter
	if !idle || now.Sub(w.app.Now) >= idleInterval(w.app.Seat) {
		w.tick(in, now)
	}
	switch {
	case !idle || w.app.Frame.Changed():
		w.sleeper.wake()
	case w.app.InPage() || len(in.Pads) > 0:
		w.sleeper.wake()
		time.Sleep(idlePoll)
	default:
		w.sleeper.sleep(idleInterval(w.app.Seat) - now.Sub(w.app.Now))
	}
	return nil
}

func (w *window) tick(in controls.Input, now time.Time) {
	w.app.Tick(in, now, w.pixels)
	desktop := w.desktop.Load()
	if typing := !w.app.Frame.Caret().Empty(); typing || len(in.Held) == 0 { // else a held Enter would count twice
		desktop.UseInputMethod(typing)
	}
	w.shape.follow(desktop, now)
	w.followMonitor()
	if w.frames++; w.frames == settledFrame {
		// None is worth delaying the first picture for.
		go sprite.LoadAll()
		go func() { w.desktop.Store(x11.Find(w.uncover)) }()
		ebiten.SetWindowIcon(render.Icon())
	}
}

func (w *window) uncover() {
	w.uncovered.Store(true)
	ebiten.ScheduleFrame() //nolint:staticcheck // see sleeper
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
		w.shape.resize(w.lastActive)
	}
	return float64(pixels.X), float64(pixels.Y)
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

func (w *window) followMonitor() {
	if monitor := ebiten.Monitor(); monitor != nil {
		w.scale = monitor.DeviceScaleFactor()
	}
}
