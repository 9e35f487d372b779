package shell

import (
	"cmp"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/store"
	"snake/internal/x11"
)

// MinWindow is the smallest size of the window, in pixels, on a monitor that has room for it.
var MinWindow = image.Pt(640, 480)

// bars is the room that a title bar, and a task bar or a dock, may take of a monitor.
var bars = image.Pt(88, 88)

// defaultWindow fits 1366x768.
var defaultWindow = image.Pt(1080, 680)

// settleTime is how long a desktop may take to change a window's shape. What it says meanwhile is of neither shape.
const settleTime = 300 * time.Millisecond

// shape keeps the settings and the window's size and full screen in agreement, whichever of them changes.
type shape struct {
	settings *Preferences

	firstSize image.Point
	size      image.Point // the last as an ordinary window
	resized   bool        // since size was read
	changedAt time.Time
	asked     bool // for the full screen
	seen      bool // on the full screen
}

// firstShape sets the window up for a monitor, before it opens.
func firstShape(settings *Preferences, monitor image.Point) shape {
	size, fits := windowSize(settings.Settings, monitor)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(min(MinWindow.X, size.X), min(MinWindow.Y, size.Y), -1, -1)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowPosition((monitor.X-size.X)/2, (monitor.Y-size.Y)/2)
	if !fits {
		ebiten.MaximizeWindow() // only the desktop knows just how much room its bars leave
	}
	ebiten.SetFullscreen(settings.Settings.Fullscreen)
	return shape{settings: settings, firstSize: size, size: size, asked: settings.Settings.Fullscreen}
}

// windowSize is the remembered size as far as the monitor has room for it, and whether that is all of it.
func windowSize(settings store.Settings, monitor image.Point) (size image.Point, fits bool) {
	wanted := image.Pt(
		max(cmp.Or(settings.WindowWidth, defaultWindow.X), MinWindow.X),
		max(cmp.Or(settings.WindowHeight, defaultWindow.Y), MinWindow.Y),
	)
	room := monitor.Sub(bars)
	size = image.Pt(max(min(wanted.X, room.X), 1), max(min(wanted.Y, room.Y), 1))
	return size, size == wanted
}

func (s *shape) resize(now time.Time) { s.resized, s.changedAt = true, now }

// follow is called after each tick.
func (s *shape) follow(desktop *x11.Window, now time.Time) {
	if wanted := s.settings.Settings.Fullscreen; wanted != s.asked {
		s.asked, s.changedAt = wanted, now
		if ebiten.SetFullscreen(wanted); !wanted {
			desktop.LeaveFullscreen()
		}
	}
	if now.Sub(s.changedAt) < settleTime {
		return
	}
	if seen := isFullscreen(desktop); seen != s.seen {
		if s.seen = seen; seen != s.asked { // the desktop did it
			s.asked = true // so that Ebitengine is told of leaving, but is not asked to enter as well
			s.settings.ChangeSettings(func(settings *store.Settings) { settings.Fullscreen = seen })
		}
	}
	s.readSize(desktop)
}

func isFullscreen(desktop *x11.Window) bool {
	if desktop != nil {
		return desktop.Fullscreen()
	}
	return ebiten.IsFullscreen()
}

func (s *shape) readSize(desktop *x11.Window) {
	if s.resized && !isFullscreen(desktop) && !ebiten.IsWindowMaximized() {
		s.size = image.Pt(ebiten.WindowSize())
	}
	s.resized = false
}

// remember saves the size, if the player has changed it.
func (s *shape) remember(desktop *x11.Window) {
	if s.readSize(desktop); s.size != s.firstSize {
		s.settings.ChangeSettings(func(settings *store.Settings) { settings.WindowWidth, settings.WindowHeight = s.size.X, s.size.Y })
	}
}
