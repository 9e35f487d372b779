package icons

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/sprite"
	"snake/internal/theme"
	"snake/scenes/ui"
	"snake/systems/twists"
)

// part is a sprite in an icon. Its middle and its size are in hundredths of the icon's side.
type part struct {
	sprite     components.Sprite
	x, y, size float64
	color      components.Color
}

func centred(size float64, color components.Color, sprites ...components.Sprite) (parts []part) {
	for _, name := range sprites {
		parts = append(parts, part{name, 50, 50, size, color})
	}
	return parts
}

const raspberry = components.SpriteRaspberry

// fromTheBoard makes icons of the things that a twist puts on the board, so that players know them again there.
var fromTheBoard = map[string][]part{
	"portals":   centred(56, 2, "badge-portal", raspberry),
	"winged":    centred(56, 0, "badge-winged", raspberry),
	"magnet":    {{"badge-magnetic", 50, 42, 58, 0}, {raspberry, 50, 42, 58, 0}},
	"bonus":     centred(68, 0, "golden"),
	"poison":    centred(72, 0, "poison"),
	"mines":     centred(72, 0, "mine"),
	"walls":     {{"block", 29, 69, 42, 0}, {"block", 71, 69, 42, 0}, {"block", 50, 28, 42, 0}},
	"keys":      {{raspberry, 66, 38, 52, 0}, {"badge-locked", 66, 38, 52, 0}, {"key", 32, 66, 52, 0}},
	"statue":    {{"stone", 29, 29, 42, 0}, {"stone", 29, 71, 42, 0}, {"stone", 71, 71, 42, 0}, {"badge-cracked", 71, 71, 42, 0}},
	"flavours":  {{raspberry, 50, 29, 42, 0}, {"raspberry-pair", 27, 71, 42, 0}, {"raspberry-star", 73, 71, 42, 0}},
	"powerups":  {{"shield", 50, 28, 44, 0}, {"halve", 27, 71, 42, 0}, {"double", 73, 71, 42, 0}},
	"crates":    {{"crate-target", 69, 69, 46, 0}, {"crate", 36, 36, 54, 0}},
	"gates":     centred(74, 0, "gate", "gate-coin"),
	"patrols":   centred(76, 0, "patrol"),
	"arrows":    centred(80, 0, "arrow"),
	"dimension": {{"rift-ghost", 69, 69, 44, 0}, {"rift", 33, 33, 48, 0}},
	"bridges":   centred(56, 0, "bridge", "bridge-star"),
	"guarded":   centred(54, 0, raspberry, "guard"),
	"remains":   {{"scrap", 26, 74, 50, 1}, {"scrap", 42, 34, 50, 1}, {"scrap", 76, 58, 50, 1}},
}

// Twist shows a twist's icon on a patch of the board's floor, in the largest square in an area. Unless the icon
// is made from the board's things, it is the sprite twist-ID, or the sprite ID, or the first letter of the name.
func Twist(f *ui.Frame, look *theme.Theme, area ui.Rect, twist twists.Twist) {
	area = area.Fit(1, 1)
	f.Round(area, area.W/5, look.Board.Floor)
	parts := partsOf(twist, look.Style)
	for _, p := range parts {
		at := ui.Rect{X: area.X + area.W*p.x/100, Y: area.Y + area.H*p.y/100}
		tinted(f, look, at.Centered(area.W*p.size/100, area.H*p.size/100), p.sprite, p.color)
	}
	if len(parts) == 0 {
		name := lang.Of(twist.Name)
		_, first := utf8.DecodeRuneInString(name)
		f.Round(area.Inset(area.W/8), area.W, f.Colors.Selected)
		f.Text(area, strings.ToUpper(name[:first]), ui.Style{Size: area.H / 2, Bold: true, Align: ui.Center, Color: f.Colors.SelectedText})
	}
}

func partsOf(twist twists.Twist, style theme.Style) []part {
	size := 86.0
	if style != theme.Smooth {
		size = 60 // which leaves room for 12 dots by 12
	}
	switch parts, composed := fromTheBoard[twist.ID]; {
	case composed:
		return parts
	case sprite.Named("twist-"+twist.ID) != nil:
		return centred(size, 0, components.Sprite("twist-"+twist.ID))
	case sprite.Named(twist.ID) != nil:
		return centred(68, 0, components.Sprite(twist.ID))
	}
	return nil
}

// modeSprites stand for the modes that have medals.
var modeSprites = map[string]components.Sprite{
	"arcade": "star", "gourmet": "raspberry-star", "pocket": "twist-constrictor", "sprint": "twist-boost", "time-attack": "twist-timer",
	"zen": "twist-peaceful", "battlesnake": "twist-bigger", "light-cycles": "twist-trail", "royale": "crown",
	"feeding-frenzy": "raspberry-pair", "arena": "twist-longest",
}

// Mode shows a mode's icon. It is round, where a twist's is square.
func Mode(f *ui.Frame, look *theme.Theme, area ui.Rect, id string) {
	area = area.Fit(1, 1)
	f.Round(area, area.W, look.Board.Floor)
	f.Outline(area, area.W, 2, f.Colors.Accent)
	share := 0.62
	if look.Style != theme.Smooth {
		share = 0.5
	}
	Sprite(f, look, area.Centered(area.W*share, area.H*share), cmp.Or(modeSprites[id], raspberry))
}
