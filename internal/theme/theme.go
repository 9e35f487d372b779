// Package theme holds the game's looks as plain colours, read from assets/themes.
package theme

import "image/color"

// Theme is one look for the whole game. Themes are shared: do not change one.
type Theme struct {
	ID     string
	Name   string
	Square bool // widgets and the board's frame have no rounding
	Style  Style
	UI     Palette
	Board  Board

	order   int
	roles   map[string]Tones
	players [Slots]Tones
}

// Style is the way in which snakes and sprites are drawn.
type Style string

// The styles.
const (
	Smooth Style = "smooth" // rounded bodies and drawn sprites
	Tiles  Style = "tiles"  // a square a segment, and sprites of dots
	Matrix Style = "matrix" // Tiles behind the mesh of a dot-matrix screen
)

// Palette colours the screens. Text, Muted, Accent and Warning can be read on
// Background and on Panel; SelectedText can be read on Selected.
type Palette struct {
	Background, Panel, Selected color.RGBA
	Text, Muted, SelectedText   color.RGBA
	Accent, Warning             color.RGBA
}

// Board colours the field of play. A colour left out is not drawn.
type Board struct {
	Floor, Checker, Grid color.RGBA
	Shadow, Darkness     color.RGBA
	Glow                 bool     // snakes light the floor and cast no shadow
	Decor                []string // sprites strewn over the floor
}

// Tones is one colour in three shades.
type Tones struct {
	Main, Dark, Light color.RGBA
}

// Role is the colours that sprites know by a name, such as "berry".
func (t *Theme) Role(name string) (Tones, bool) {
	tones, ok := t.roles[name]
	return tones, ok
}
