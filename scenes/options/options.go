// Package options is the screens of settings and of keys.
package options

import (
	"slices"
	"strconv"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/store"
	"snake/internal/theme"
	"snake/scenes/choices"
	"snake/scenes/icons"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/modes"
)

// Options is the screen of settings. Each change takes effect, and is saved, at once.
type Options struct {
	app     *shell.App
	played  match.Setup // whose mode's speed is on offer
	list    ui.List
	themes  []*theme.Theme
	sample  match.Setup
	preview preview.Preview
}

// New is the options of the menu, whose speed is Single player's.
func New(app *shell.App) *Options { return ForRound(app, match.Default(modes.Single)) }

// ForRound is the options of a paused round, whose speed is that of the round's mode.
func ForRound(app *shell.App, played match.Setup) *Options {
	sample := match.Default(modes.Single)
	sample.Board, sample.Raspberries = components.Size{Width: 16, Height: 12}, 3
	return &Options{app: app, played: played, themes: theme.All(), sample: sample}
}

// Update implements shell.Scene.
func (o *Options) Update(f *ui.Frame) {
	body := f.Page(lang.T("Options"), o.app.Pop, ui.SettingsHints()...)
	rows := o.rows(f)
	if f.Touch() {
		o.showByTouch(f, body, rows)
		return
	}
	o.list.Show(f, f.Split(&body, body.W*0.54, 0), rows...)
	o.preview.Show(f, o.app, body.CutTop(min(body.W*0.76, 310)), o.app.Profile.WithColor(o.sample))
	body.CutTop(14)
	o.showColors(f, body.CutTop(38))
	body.CutTop(14)
	f.Paragraph(body, o.list.Help(), ui.Style{Color: f.Colors.Muted})
}

func (o *Options) showByTouch(f *ui.Frame, body ui.Rect, rows []ui.Row) {
	o.list.Show(f, f.Split(&body, body.W*0.5, max(0.4, 1-float64(len(rows))*ui.TouchRow/body.H)), rows...)
	preview.Caption(f, body.CutBottom(44), o.list.Help())
	colors := body.CutBottom(ui.Fingertip)
	o.showColors(f, colors.Centered(max(colors.W, store.MaxColor*ui.Fingertip), colors.H))
	body.CutBottom(6)
	sample := o.sample
	sample.Board = preview.Filling(body, max(6, min(int(body.H/24), sample.Board.Height)))
	o.preview.Show(f, o.app, body, o.app.Profile.WithColor(sample))
}

func (o *Options) rows(f *ui.Frame) []ui.Row {
	now := o.app.Settings
	soundHelp, fullscreenHelp := lang.T("M turns the sound on and off on any screen."), lang.T("Also F11 or Alt+Enter, on any screen.")
	if f.Touch() {
		soundHelp, fullscreenHelp = lang.T("Effects, in rounds and in menus."), lang.T("Hides the browser's bars, if it allows that.")
	}
	rows := []ui.Row{
		ui.Field(lang.T("Name"), now.Name, store.MaxNameLength, setter(o.app, func(s *store.Settings, name string) { s.Name = name })).
			Placeholder(words.PlayerName(1)).Help(lang.T("Your name is shown beside your scores.")),
		o.colorRow().Help(lang.T("Your snake's colour and pattern.")),
		o.speedRow(),
		o.themeRow().Help(lang.T("How the board and the menus look.")),
		o.languageRow().Help(lang.T("The language of the game.")),
		ui.Toggle(lang.T("Sound"), !now.Mute, setter(o.app, func(s *store.Settings, on bool) { s.Mute = !on })).
			Help(soundHelp),
		ui.Slider(lang.T("Volume"), now.Volume, 0, 100, 10, setter(o.app, func(s *store.Settings, volume int) { s.Volume, s.Mute = volume, false })).
			Help(lang.T("How loud the effects are.")),
		ui.Toggle(lang.T("Reduced motion"), now.ReducedMotion, setter(o.app, func(s *store.Settings, on bool) { s.ReducedMotion = on })).
			Help(lang.T("No particles, shaking or flashing.")),
		ui.Toggle(lang.T("Full screen"), now.Fullscreen, setter(o.app, func(s *store.Settings, on bool) { s.Fullscreen = on })).
			Help(fullscreenHelp),
	}
	if f.Touch() {
		return rows
	}
	return append(rows, ui.Button(lang.T("Keys"), func() { o.app.Push(NewKeys(o.app)) }).Detail("►").
		Help(lang.T("Choose the keys that steer, for up to four people.")))
}

// setter is a row's callback that changes a setting.
func setter[T any](app *shell.App, set func(*store.Settings, T)) func(T) {
	return func(value T) { app.ChangeSettings(func(s *store.Settings) { set(s, value) }) }
}

func (o *Options) setColor(slot int) {
	o.app.ChangeSettings(func(s *store.Settings) { s.Color = slot + 1 })
}

// colorRow shows numbers, not names, because each theme has colours of its own.
func (o *Options) colorRow() ui.Row {
	numbers := make([]string, store.MaxColor)
	for slot := range numbers {
		numbers[slot] = strconv.Itoa(slot + 1)
	}
	return ui.Choice(lang.T("Colour"), numbers, o.app.Settings.Color-1, o.setColor)
}

func (o *Options) showColors(f *ui.Frame, area ui.Rect) {
	for slot := range store.MaxColor {
		cell := area.Column(slot, store.MaxColor, 0).Fit(1, 1)
		if f.Clicked(cell) {
			o.setColor(slot)
		}
		if slot == o.app.Settings.Color-1 {
			f.Outline(cell, cell.H, 2, f.Colors.Text)
		}
		icons.Badge(f, o.app.Theme, cell.Inset(4), components.Color(slot))
	}
}

func (o *Options) speedRow() ui.Row {
	usual, chosen := shell.UsualSpeed(o.played), o.app.Profile.WithSpeed(o.played).Speed
	if usual == 0 {
		return ui.Button(lang.T("Speed"), nil).Detail(strconv.Itoa(chosen)).Refuse(lang.T("This round sets its own speed."))
	}
	speeds := choices.SpeedsWith(usual, chosen)
	return ui.Choice(lang.T("Speed"), choices.Labels(speeds), slices.Index(speeds, chosen),
		setter(o.app, func(s *store.Settings, i int) { s.SetSpeed(o.played.Mode, speeds[i]) })).
		Help(lang.T("Steps a second in %s. Each mode keeps its own speed.", words.Title(o.played)))
}

func (o *Options) themeRow() ui.Row {
	var names []string
	for _, t := range o.themes {
		names = append(names, lang.Of(t.Name))
	}
	return ui.Choice(lang.T("Theme"), names, slices.Index(o.themes, o.app.Theme),
		setter(o.app, func(s *store.Settings, i int) { s.Theme = o.themes[i].ID }))
}

func (o *Options) languageRow() ui.Row {
	codes, names := []string{store.SystemLanguage}, []string{lang.T("System")}
	for _, language := range lang.All() {
		codes, names = append(codes, language.Code), append(names, language.Name)
	}
	return ui.Choice(lang.T("Language"), names, slices.Index(codes, o.app.Settings.Language),
		setter(o.app, func(s *store.Settings, i int) { s.Language = codes[i] }))
}
