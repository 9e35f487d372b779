package theme

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"snake/assets"
)

// All lists the themes in the order in which they are offered.
func All() []*Theme { return slices.Clone(catalogue()) }

// Default is the first theme.
func Default() *Theme { return catalogue()[0] }

// ByID finds a theme by its file's name, such as "night".
func ByID(id string) (*Theme, bool) {
	for _, theme := range catalogue() {
		if theme.ID == id {
			return theme, true
		}
	}
	return nil, false
}

var catalogue = sync.OnceValue(func() []*Theme {
	names, _ := fs.Glob(assets.FS, "themes/*.toml") // the pattern is well formed
	themes := make([]*Theme, len(names))
	for i, name := range names {
		var err error
		if themes[i], err = load(assets.FS, name); err != nil {
			panic(fmt.Sprintf("assets/%s: %v", name, err)) // embedded, so any test finds it
		}
	}
	slices.SortStableFunc(themes, func(a, b *Theme) int { return cmp.Compare(a.order, b.order) })
	return themes
})

// file is a theme as it is written.
type file struct {
	Name    string
	Order   int
	Square  bool
	Style   Style
	Players [Slots]shades
	Roles   map[string]shades
	UI      struct {
		Background, Panel, Selected, Text, Muted, Accent, Warning hexColor
		SelectedText                                              hexColor `toml:"selected-text"`
	}
	Board struct {
		Floor, Checker, Grid, Shadow, Darkness hexColor
		Glow                                   bool
		Decor                                  []string
	}
}

type shades [3]hexColor

func (s shades) tones() Tones { return Tones{s[0].RGBA, s[1].RGBA, s[2].RGBA} }

func load(files fs.FS, name string) (*Theme, error) {
	source, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	var f file
	if err := toml.NewDecoder(source).DisallowUnknownFields().Decode(&f); err != nil {
		return nil, err
	}
	if !slices.Contains([]Style{Smooth, Tiles, Matrix}, f.Style) {
		return nil, fmt.Errorf("style %q is not smooth, tiles or matrix", f.Style)
	}
	ui, board := f.UI, f.Board
	theme := &Theme{
		ID: strings.TrimSuffix(path.Base(name), ".toml"), Name: f.Name, Square: f.Square, Style: f.Style,
		UI: Palette{
			Background: ui.Background.RGBA, Panel: ui.Panel.RGBA, Selected: ui.Selected.RGBA,
			Text: ui.Text.RGBA, Muted: ui.Muted.RGBA, SelectedText: ui.SelectedText.RGBA,
			Accent: ui.Accent.RGBA, Warning: ui.Warning.RGBA,
		},
		Board: Board{
			Floor: board.Floor.RGBA, Checker: board.Checker.RGBA, Grid: board.Grid.RGBA,
			Shadow: board.Shadow.RGBA, Darkness: board.Darkness.RGBA, Glow: board.Glow, Decor: board.Decor,
		},
		order: f.Order,
		roles: make(map[string]Tones, len(f.Roles)),
	}
	for role, shades := range f.Roles {
		theme.roles[role] = shades.tones()
	}
	for slot, shades := range f.Players {
		theme.players[slot] = shades.tones()
	}
	return theme, nil
}
