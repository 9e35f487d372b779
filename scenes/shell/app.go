// Package shell is what every screen stands on: the window, the stack of
// screens, and the player's settings. It knows no particular screen.
//
// A screen is a [Scene]. It is given the [App], through which it opens other
// screens, reads the settings and the time, and shows notices.
package shell

import (
	"image"
	"io/fs"
	"math/rand/v2"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/medals"
	"snake/internal/replay/archive"
	"snake/internal/sound"
	"snake/internal/store"
	"snake/scenes/ui"
)

// App is what all screens share. It knows nothing of the real window, clock or
// keyboard, so a test can play it with made-up ones.
type App struct {
	Stack
	Preferences
	Profile Profile

	Store    *store.Store
	Sound    *sound.Speaker
	Replays  *archive.Archive
	Progress campaign.Progress
	Lifetime medals.Lifetime
	// Openers says which screen opens a file that is dropped on the window.
	Openers Openers
	// Transfer is nil on a desktop.
	Transfer Transfer
	// Seat is zero unless the player is in a room.
	Seat Seat
	// Site is nil on a desktop.
	Site *Site

	// Frame is what the top screen lays its picture out on.
	Frame ui.Frame
	// Now is the time of this tick. Screens read no other clock.
	Now time.Time
	// Delta is the time since the last tick, for animations. It is never more than a tenth of a second.
	Delta time.Duration
	// Seed gives the seed for a new round.
	Seed func() uint64

	focus controls.FocusFilter
}

// MuteKey turns the sound on and off, on any screen that has no other use for it.
const MuteKey = ebiten.KeyM

// maxDelta keeps a stall from skipping part of an animation.
const maxDelta = 100 * time.Millisecond

var cueSounds = [...]sound.Effect{
	ui.Moved: sound.MenuMove, ui.Chose: sound.MenuConfirm, ui.WentBack: sound.MenuBack, ui.Refused: sound.Refused,
}

// NewApp makes an App with no screen yet. A nil speaker is silent.
func NewApp(folder *store.Store, speaker *sound.Speaker, now time.Time) *App {
	a := &App{Store: folder, Sound: speaker, Replays: archive.New(folder), Now: now, Seed: rand.Uint64}
	a.Progress = campaign.NewProgress(folder)
	a.Lifetime = medals.NewLifetime(folder)
	a.Frame.OnCue = func(cue ui.Cue) { a.Sound.Play(cueSounds[cue]) }
	a.Preferences = newPreferences(folder, speaker, &a.Frame)
	a.Profile = Profile{&a.Settings}
	return a
}

// Notify shows a message, already translated, over whatever screen is up.
func (a *App) Notify(text string) { a.Frame.Notify(text) }

// Warn shows a warning, unless it is nil.
func (a *App) Warn(warning error) {
	if warning != nil {
		a.Notify(warning.Error())
	}
}

// Tick updates the top screen once, in a window of size pixels.
func (a *App) Tick(in controls.Input, now time.Time, size image.Point) {
	a.Now, a.Delta = now, min(now.Sub(a.Now), maxDelta)
	in = a.focus.Filter(in, now)
	if in.Dropped != nil {
		in.FocusLost = true // so that a round pauses before the file opens over it
		defer a.openDropped(in.Dropped)
	}
	if a.Transfer != nil {
		if path := a.Transfer.Picked(); path != "" {
			in.FocusLost = true
			defer a.OpenFile(path)
		}
	}
	for _, notice := range a.Store.Notices() {
		a.Notify(notice)
	}
	a.watch()
	typing := a.Frame.Modal()
	a.Frame.Run(in, now, size, a.Top().Update)

	if a.Frame.In.Did(controls.Fullscreen) {
		a.ToggleFullscreen()
	}
	if _, _, steers := a.Keys.Find(MuteKey); a.Frame.In.KeyPressed(MuteKey) && !steers && !typing {
		a.ToggleMute()
	}
}

func (a *App) openDropped(files fs.FS) {
	if path, err := firstPath(files); err != nil {
		a.Warn(err)
	} else if path != "" {
		a.OpenFile(path)
	}
}

// OpenFile opens a file's screen over the present one, or says why it cannot.
func (a *App) OpenFile(path string) {
	scene, err := a.Openers.open(path)
	if err != nil {
		a.Warn(err)
		return
	}
	a.Frame.Dismiss()
	a.Push(scene)
}

// InPage reports whether the game runs in a web page, which cannot be quit and has no folder to show.
func (a *App) InPage() bool { return a.Transfer != nil }

// Quit ends the program, after every screen has saved.
func (a *App) Quit() {
	a.popTo(0)
	a.Replays.Release()
}
