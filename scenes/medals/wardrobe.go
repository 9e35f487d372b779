package medals

import (
	"slices"
	"strconv"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/internal/store"
	"snake/scenes/icons"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/modes"
)

// wardrobe has the hats and then the skins. The snake beside them tries on the one with the focus, even if it is locked.
type wardrobe struct {
	app     *shell.App
	grid    ui.Grid
	sample  match.Setup
	preview preview.Preview
}

const wardrobeColumns = 5

// garments are in the order of the grid. The hats fill its first two rows.
var (
	noHat, noSkin = medals.Reward{Name: lang.Mark("No hat")}, medals.Reward{Name: lang.Mark("No skin")}
	garments      = slices.Concat([]medals.Reward{noHat}, medals.Hats, []medals.Reward{noSkin}, medals.Skins)
)

func isHat(i int) bool { return i <= len(medals.Hats) }

// wornIn is the setting that garment i goes in.
func wornIn(s *store.Settings, i int) *string {
	if isHat(i) {
		return &s.Hat
	}
	return &s.Skin
}

func newWardrobe(app *shell.App) wardrobe {
	sample := match.Default(modes.Single)
	sample.Board, sample.Speed, sample.Raspberries = components.Size{Width: 8, Height: 7}, 3, 1
	return wardrobe{app: app, sample: sample, grid: ui.Grid{RowHeight: 80}}
}

func (w *wardrobe) show(f *ui.Frame, racks, mirror ui.Rect, earned medals.Earned) {
	wear := func(i int) {
		if !earned.Unlocks(garments[i]) {
			w.app.Notify(price(garments[i], earned))
			return
		}
		w.app.ChangeSettings(func(s *store.Settings) { *wornIn(s, i) = garments[i].ID })
	}
	w.grid.Show(f, racks, len(garments), wardrobeColumns, wear, func(i int, cell ui.Rect, ink ui.Ink) { w.showGarment(f, cell, ink, i, earned) })

	i := w.grid.Focus
	trying := w.app.Settings
	*wornIn(&trying, i) = garments[i].ID
	w.preview.Dressed = &trying
	picture, about := preview.Divide(mirror, 84)
	about = about.Centered(about.W, min(about.H, 110))
	f.Text(about.CutTop(34), lang.Of(garments[i].Name), ui.Style{Size: ui.Large, Bold: true, Align: ui.Center})
	if !earned.Unlocks(garments[i]) {
		preview.Caption(f, about, price(garments[i], earned))
	}
	w.preview.Show(f, w.app, picture, w.app.Profile.WithColor(w.sample))
}

func (w *wardrobe) showGarment(f *ui.Frame, cell ui.Rect, ink ui.Ink, i int, earned medals.Earned) {
	garment, look, inside := garments[i], w.app.Theme, cell.Inset(6)
	below, picture := inside.CutBottom(24), inside.Fit(1, 1)
	f.Round(picture, picture.W/5, look.Board.Floor)
	switch {
	case !isHat(i):
		icons.Skin(f, look, picture.Inset(picture.W/10), w.app.Profile.Colors()[0], garment.Sprite)
	case garment.Sprite != "":
		icons.Sprite(f, look, picture.Inset(picture.W/5), garment.Sprite)
	default:
		dash, _ := look.Role("wall")
		f.Round(picture.Centered(picture.W/3, picture.W/12), picture.W/24, dash.Main)
	}
	switch style := (ui.Style{Size: ui.Small, Bold: true, Align: ui.Center, Color: ink.Text}); {
	case *wornIn(&w.app.Settings, i) == garment.ID:
		f.Outline(cell, 12, 3, f.Colors.Accent)
		f.Text(below, lang.T("Worn"), style)
	case !earned.Unlocks(garment):
		icons.Veil(f, picture, ink.Fill)
		cost := strconv.Itoa(garment.Medals + garment.Stars)
		below = below.Centered(24+style.Width(cost), 18)
		if icon := below.CutLeft(18); garment.Stars > 0 {
			f.Star(icon, ink.Text)
		} else {
			icons.MedalOn(f, look, icon, medals.Bronze)
		}
		f.Text(below, cost, style)
	case garment.ID == "":
		f.Text(below, lang.T("None"), style)
	}
}

func price(garment medals.Reward, earned medals.Earned) string {
	if garment.Stars > 0 {
		return lang.T("Stars needed: %d. You have %d.", garment.Stars, earned.Stars)
	}
	return lang.T("Medals needed: %d. You have %d.", garment.Medals, earned.Medals)
}
