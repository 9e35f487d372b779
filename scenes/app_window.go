package scenes

import (
	"cmp"
	"context"
	"errors"
	"image"
	"math"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/exposure"
	"snake/internal/lang"
	"snake/internal/sound"
	"snake/internal/store"
	"snake/scenes/ui"
	"snake/systems/render"
)

var (
	usualWindow = image.Pt(1080, 680) // fits 1366x768 with a title bar and a task bar
	leastWindow = image.Pt(640, 480)
)

// A screen that has long been still and untouched dozes: it is asked for its
// picture, and the system for input, less often. Keys and clicks are queued meanwhile.
const (
	dozeAfter = 2 * time.Second
	dozeTick  = time.Second / 8
	dozePoll  = time.Second / 32
)

// settledFrame is one by which the window is up.
const settledFrame = 3

// Run opens the window, and returns when it has closed and everything is saved.
// The first screen, unless first is nil, lies over the menu.
func Run(folder *store.Store, first func(*App) (Scene, error)) error {
	defer folder.Flush()
	app := newApp(folder, sound.NewSpeaker(), time.Now())
	go ui.LoadFonts(lang.T("Single player")) // while the window opens
	if first != nil {
		scene, err := first(app)
		if err != nil {
			return err
		}
		app.Push(scene)
	}
	monitor := ebiten.Monitor()
	if monitor == nil {
		return errors.New("there is no display to open a window on; `snake sim` plays without one")
	}
	signalled, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	defer app.Quit()

	room := image.Pt(monitor.Size())
	w := &window{app: app, signalled: signalled, opened: windowSize(app.Settings, room)}
	ebiten.SetWindowTitle("Raspberry Snake")
	w.followMonitor()
	ebiten.SetWindowSize(w.opened.X, w.opened.Y)
	ebiten.SetWindowPosition((room.X-w.opened.X)/2, (room.Y-w.opened.Y)/2)
	ebiten.SetWindowSizeLimits(leastWindow.X, leastWindow.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w.followFullscreen()
	return ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Raspberry Snake", X11InstanceName: "raspberry-snake"})
}

// windowSize is the remembered size, as far as the monitor has room for it.
func windowSize(settings store.Settings, monitor image.Point) image.Point {
	size := image.Pt(cmp.Or(settings.WindowWidth, usualWindow.X), cmp.Or(settings.WindowHeight, usualWindow.Y))
	return image.Pt(max(min(size.X, monitor.X), leastWindow.X), max(min(size.Y, monitor.Y), leastWindow.Y))
}

// window joins the App to the real window, clock and input.
type window struct {
	app       *App
	input     controls.Poller
	signalled context.Context

	opened     image.Point // the window's first size
	pixels     image.Point
	fullscreen bool
	scale      float64 // the monitor's
	uncovered  atomic.Bool
	lastActive time.Time // when there was last any input or change
	frames     int
}

func (w *window) Update() error {
	if w.app.done() || ebiten.IsWindowBeingClosed() || w.signalled.Err() != nil {
		w.rememberSize()
		return ebiten.Termination
	}
	now := time.Now()
	in := w.input.Poll(now)
	if in.Active() {
		w.lastActive = now
	}
	if now.Sub(w.lastActive) > dozeAfter && now.Sub(w.app.Now) < dozeTick {
		time.Sleep(dozePoll)
		return nil
	}
	w.app.tick(in, now, w.pixels)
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
	if w.uncovered.Swap(false) || w.app.frame.Changed() {
		w.app.frame.Draw(screen)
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
	if size := image.Pt(ebiten.WindowSize()); size != w.opened && !ebiten.IsWindowMaximized() {
		w.app.ChangeSettings(func(s *store.Settings) { s.WindowWidth, s.WindowHeight = size.X, size.Y })
	}
}
