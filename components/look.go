package components

// Look says how a thing is drawn. Rules write it, and no outcome depends on it.
type Look struct {
	Sprite Sprite
	Badges Badges
	Hidden bool // an item that is not drawn
	Number int  // shown on the thing unless 0: a fuse, a value, a warp's pair
	Glow   int  // the radius, in cells, that it lights, if a twist puts the board in the dark
}

// LookType is the Look component.
var LookType = NewType[Look]()

// Sprite names a picture in assets/sprites. A twist may bring its own.
type Sprite string

// The shared sprites.
const (
	SpriteRaspberry     Sprite = "raspberry"
	SpriteRaspberryPair Sprite = "raspberry-pair"
	SpriteRaspberryStar Sprite = "raspberry-star"
	SpriteGolden        Sprite = "golden"
	SpritePoison        Sprite = "poison"
	SpriteScrap         Sprite = "scrap"
	SpriteKey           Sprite = "key"
	SpriteWall          Sprite = "wall"
	SpriteBlock         Sprite = "block"
	SpriteStone         Sprite = "stone"
	SpriteMine          Sprite = "mine"
	SpriteWarning       Sprite = "warning"
	SpriteWarp          Sprite = "warp"
	SpriteWarpExit      Sprite = "warp-exit"
	SpriteHalve         Sprite = "halve"
	SpriteDouble        Sprite = "double"
	SpriteShield        Sprite = "shield"
	SpriteReverse       Sprite = "reverse"
)

// Badges are drawn over a sprite or a head, so that twists' looks combine.
type Badges uint16

// The badges.
const (
	Winged Badges = 1 << iota
	Magnetic
	Locked
	Portal
	Shielded
	Urgent
	Cracked
	Mirrored
	Hungry
)

// Has reports whether b has any of the given badges.
func (b Badges) Has(badges Badges) bool { return b&badges != 0 }
