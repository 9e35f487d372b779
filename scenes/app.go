package scenes

import (
	"image"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay/archive"
	"snake/internal/sound"
	"snake/internal/store"
	"snake/internal/theme"
	"snake/scenes/ui"
	"snake/systems/render"
)

// App is what all screens share. It knows nothing of the real window, clock or
// keyboard, so a test can play it with made-up ones.
type App struct {
	Store   *store.Store
	Sound   *sound.Speaker
	Replays *archive.Archive

	// These follow the settings; change them through ChangeSettings.
	Settings store.Settings
	Theme    *theme.Theme
	Keys     controls.Keymap

	// Now is the time of this tick. Screens read no other clock.
	Now time.Time
	// Seed gives the seed for a new round.
	Seed func() uint64

	passed   time.Duration // since the last tick, as far as pictures move on by it
	progress campaign.Progress
	stack    []Scene
	frame    ui.Frame
	focus    controls.FocusFilter
}

const muteKey = ebiten.KeyM

// longestFrame keeps a stall from skipping part of what is shown.
const longestFrame = 100 * time.Millisecond

var cueSounds = [...]sound.Effect{
	ui.Moved: sound.MenuMove, ui.Chose: sound.MenuConfirm, ui.WentBack: sound.MenuBack, ui.Refused: sound.Refused,
}

// newApp starts at the menu.
func newApp(folder *store.Store, speaker *sound.Speaker, now time.Time) *App {
	a := &App{Store: folder, Sound: speaker, Replays: archive.New(folder), Now: now, Seed: rand.Uint64}
	a.progress = campaign.NewProgress(folder)
	a.frame.OnCue = func(cue ui.Cue) { a.Sound.Play(cueSounds[cue]) }
	a.applySettings()
	a.Push(newMenu(a))
	return a
}

// ChangeSettings changes the settings, saves them and puts them into effect.
func (a *App) ChangeSettings(change func(*store.Settings)) {
	a.Store.ChangeSettings(change)
	a.applySettings()
}

func (a *App) applySettings() {
	before, first := a.Settings, a.Theme == nil
	a.Settings = a.Store.Settings()
	if first || a.Settings.Language != before.Language {
		lang.Use(a.Settings.Language)
	}
	if first || a.Settings.Theme != before.Theme {
		var known bool
		if a.Theme, known = theme.ByID(a.Settings.Theme); !known {
			a.Theme = theme.Default()
			a.Store.RejectSetting("theme", lang.Errorf("the themes are %s", themeIDs()))
		}
		a.frame.SetTheme(a.Theme)
	}
	if first || a.Settings.Keys != before.Keys {
		a.Keys = controls.ParseKeymap(a.Settings.Keys, func(layout, direction int, cause error) {
			a.Store.RejectSetting(store.KeySetting(layout, direction), cause)
		})
	}
	a.Sound.SetVolume(a.Settings.Volume, a.Settings.Mute)
}

func themeIDs() string {
	var ids []string
	for _, t := range theme.All() {
		ids = append(ids, t.ID)
	}
	return strings.Join(ids, ", ")
}

// newView is for a board in the theme of the moment.
func (a *App) newView() *render.View { return render.NewView(a.Theme, a.Settings.ReducedMotion) }

// Notify shows a message, already translated, over whatever screen is up.
func (a *App) Notify(text string) { a.frame.Notify(text) }

// warn shows a warning, unless it is nil.
func (a *App) warn(warning error) {
	if warning != nil {
		a.Notify(warning.Error())
	}
}

// tick plays the top screen once, in a window of size pixels.
func (a *App) tick(in controls.Input, now time.Time, size image.Point) {
	a.Now, a.passed = now, min(now.Sub(a.Now), longestFrame)
	in = a.focus.Filter(in, now)
	if in.Dropped != nil {
		in.FocusLost = true // so that a round pauses before the file opens over it
		defer a.openDropped(in.Dropped)
	}
	for _, notice := range a.Store.Notices() {
		a.Notify(notice)
	}
	typing := a.frame.Modal()
	a.frame.Run(in, now, size, a.top().Update)

	if a.frame.In.Did(controls.Fullscreen) {
		a.toggleFullscreen()
	}
	// The mute key yields to any screen or player that has a use for it.
	if _, _, steers := a.Keys.Find(muteKey); a.frame.In.KeyPressed(muteKey) && !steers && !typing {
		a.toggleMute()
	}
}

func (a *App) toggleFullscreen() {
	fullscreen := !a.Settings.Fullscreen
	a.ChangeSettings(func(s *store.Settings) { s.Fullscreen = fullscreen })
}

func (a *App) toggleMute() {
	mute := !a.Settings.Mute
	a.ChangeSettings(func(s *store.Settings) { s.Mute = mute })
	a.frame.Withdraw(lang.T("Sound off"), lang.T("Sound on"))
	if mute {
		a.Notify(lang.T("Sound off"))
	} else {
		a.Notify(lang.T("Sound on"))
	}
}
