package shell

import (
	"strings"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/sound"
	"snake/internal/store"
	"snake/internal/theme"
	"snake/scenes/ui"
	"snake/systems/render"
)

// Preferences is the player's settings, put into effect.
type Preferences struct {
	// Change these through ChangeSettings only.
	Settings store.Settings
	Theme    *theme.Theme
	Keys     controls.Keymap

	folder  *store.Store
	speaker *sound.Speaker
	frame   *ui.Frame
}

func newPreferences(folder *store.Store, speaker *sound.Speaker, frame *ui.Frame) Preferences {
	p := Preferences{folder: folder, speaker: speaker, frame: frame}
	p.apply()
	return p
}

// ChangeSettings changes the settings, saves them and puts them into effect.
func (p *Preferences) ChangeSettings(change func(*store.Settings)) {
	p.folder.ChangeSettings(change)
	p.apply()
}

func (p *Preferences) apply() {
	before, first := p.Settings, p.Theme == nil
	p.Settings = p.folder.Settings()
	if first || p.Settings.Language != before.Language {
		lang.Use(p.Settings.Language)
	}
	if first || p.Settings.Theme != before.Theme {
		var known bool
		if p.Theme, known = theme.ByID(p.Settings.Theme); !known {
			p.Theme = theme.Default()
			p.folder.RejectSetting("theme", lang.Errorf("the themes are %s", themeIDs()))
		}
		p.frame.SetTheme(p.Theme)
	}
	if first || p.Settings.Keys != before.Keys {
		p.Keys = controls.ParseKeymap(p.Settings.Keys, func(layout, direction int, cause error) {
			p.folder.RejectSetting(store.KeySetting(layout, direction), cause)
		})
	}
	p.speaker.SetVolume(p.Settings.Volume, p.Settings.Mute)
}

func themeIDs() string {
	var ids []string
	for _, t := range theme.All() {
		ids = append(ids, t.ID)
	}
	return strings.Join(ids, ", ")
}

// NewView makes a view of a board in the present theme.
func (p *Preferences) NewView() *render.View {
	return render.NewView(p.Theme, p.Settings.ReducedMotion)
}

// ToggleFullscreen goes between a window and the full screen.
func (p *Preferences) ToggleFullscreen() {
	fullscreen := !p.Settings.Fullscreen
	p.ChangeSettings(func(s *store.Settings) { s.Fullscreen = fullscreen })
}

// ToggleMute turns the sound on or off, and says which.
func (p *Preferences) ToggleMute() {
	mute := !p.Settings.Mute
	p.ChangeSettings(func(s *store.Settings) { s.Mute = mute })
	p.frame.Withdraw(lang.T("Sound off"), lang.T("Sound on"))
	if mute {
		p.frame.Notify(lang.T("Sound off"))
	} else {
		p.frame.Notify(lang.T("Sound on"))
	}
}
