package options

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/sound"
	"snake/internal/store"
	"snake/scenes/icons"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// Keys is the screen that rebinds the four keyboard layouts.
type Keys struct {
	app     *shell.App
	grid    ui.Grid
	labels  [len(controls.Layouts) * len(keyColumns)]string // in the grid's order
	waiting bool                                            // for the focused cell's new key
	message string                                          // what came of the last one
}

var keyColumns = [...]struct {
	direction components.Direction
	name      string
}{
	{components.Up, lang.Mark("Up")},
	{components.Left, lang.Mark("Left")},
	{components.Down, lang.Mark("Down")},
	{components.Right, lang.Mark("Right")},
	{controls.ActionKey, lang.Mark("Action")},
}

// NewKeys shows the keys as they are bound now.
func NewKeys(app *shell.App) *Keys {
	k := &Keys{app: app}
	k.relabel()
	return k
}

// keyCell is what a cell of the grid binds.
func keyCell(cell int) (controls.Device, components.Direction) {
	return controls.Layouts[cell/len(keyColumns)], keyColumns[cell%len(keyColumns)].direction
}

func (k *Keys) relabel() {
	for cell := range k.labels {
		layout, direction := keyCell(cell)
		k.labels[cell] = controls.KeyLabel(k.app.Keys[layout][direction])
	}
}

// Update implements shell.Scene.
func (k *Keys) Update(f *ui.Frame) {
	if f.In.FocusGained {
		k.relabel() // the keyboard's layout may have changed
	}
	if k.waiting {
		k.listen(f.In)
		f.In = controls.Input{}
	}
	body := f.Page(lang.T("Keys"), k.app.Pop,
		ui.On(controls.Confirm, lang.T("Change"), nil),
		ui.Key(ebiten.KeyR, controls.PadY, lang.T("Reset keys"), func() {
			f.Confirm(lang.T("Reset all keys to their defaults?"), lang.T("Reset keys"), k.reset)
		}))

	table := body.CutTop(340)
	header := table.CutTop(34)
	header.CutLeft(body.W * 0.24)
	owners := table.CutLeft(body.W * 0.24)
	for i, column := range keyColumns {
		f.Text(header.Column(i, len(keyColumns), 6), lang.Of(column.name), ui.Style{Size: ui.Small, Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	}
	for i := range controls.Layouts {
		owner := owners.Row(i, len(controls.Layouts), 6)
		icons.Badge(f, k.app.Theme, owner.CutLeft(40), k.app.Profile.Colors()[i])
		f.Text(owner.Pad(12, 0), words.PlayerName(i+1), ui.Style{Bold: true})
	}
	k.grid.Show(f, table, len(k.labels), len(keyColumns), func(int) { k.waiting, k.message = true, "" }, func(i int, cell ui.Rect, ink ui.Ink) {
		if k.waiting && i == k.grid.Focus {
			f.Text(cell.Inset(4), lang.T("Press a key"), ui.Style{Size: ui.Small, Align: ui.Center, Color: ink.Text})
			return
		}
		style := ui.Style{Size: ui.Large, Bold: true, Align: ui.Center, Color: ink.Text}
		if style.Width(k.labels[i]) > cell.Inset(8).W {
			style.Size = ui.Small
		}
		f.Text(cell.Inset(8), k.labels[i], style)
	})

	body.CutTop(16)
	f.Text(body.CutTop(34), k.message, ui.Style{Bold: true, Color: f.Colors.Warning})
	help := lang.T("Alone, you steer with the keys of player 1 or 2, or any gamepad. Menus always use the arrows.")
	if k.waiting {
		help = lang.T("Press the new key, or Esc to keep the old one. A key that is in use changes places with it.")
	}
	f.Paragraph(body, help, ui.Style{Color: f.Colors.Muted})
}

// listen takes the next key as the focused cell's.
func (k *Keys) listen(in controls.Input) {
	switch {
	case in.Did(controls.Back) || in.Mouse.Left.Pressed || in.FocusLost:
		k.waiting, k.message = false, ""
		k.app.Sound.Play(sound.MenuBack)
	case len(in.Pressed) == 0:
	case controls.Reserved(in.Pressed[0]):
		k.message = lang.T("The game needs %s for something else.", controls.KeyLabel(in.Pressed[0]))
		k.app.Sound.Play(sound.Refused)
	default:
		k.bind(in.Pressed[0])
		k.app.Sound.Play(sound.MenuConfirm)
	}
}

func (k *Keys) bind(key ebiten.Key) {
	keymap := k.app.Keys
	layout, direction := keyCell(k.grid.Focus)
	k.waiting, k.message = false, ""
	if _, _, taken := keymap.Find(key); taken && key != keymap[layout][direction] {
		k.message = lang.T("%s was in use, so it changed places with %s.", controls.KeyLabel(key), k.labels[k.grid.Focus])
	}
	keymap.Bind(layout, direction, key)
	k.use(keymap)
}

func (k *Keys) reset() {
	k.message = ""
	k.use(controls.DefaultKeymap())
}

func (k *Keys) use(keymap controls.Keymap) {
	k.app.ChangeSettings(func(s *store.Settings) { s.Keys = keymap.Names() })
	k.relabel()
}
