package medals

import (
	"slices"

	"snake/components"
	"snake/internal/lang"
)

// Reward is a hat or a skin. It takes either medals or stars, and changes nothing but the picture.
type Reward struct {
	ID, Name      string
	Sprite        components.Sprite
	Medals, Stars int
}

// Hats and Skins are the rewards, roughly in the order in which they are won.
var (
	Hats = []Reward{
		{"party", lang.Mark("Party hat"), "hat-party", 1, 0},
		{"bow", lang.Mark("Bow"), "hat-bow", 0, 6},
		{"straw", lang.Mark("Straw hat"), "hat-straw", 9, 0},
		{"chef", lang.Mark("Cook's hat"), "hat-chef", 24, 0},
		{"pirate", lang.Mark("Pirate's hat"), "hat-pirate", 0, 30},
		{"top", lang.Mark("Top hat"), "hat-top", 50, 0},
		{"viking", lang.Mark("Horned helmet"), "hat-viking", 0, 60},
		{"wizard", lang.Mark("Wizard's hat"), "hat-wizard", 90, 0},
		{"raspberry", lang.Mark("Raspberry beret"), "hat-raspberry", 130, 0},
	}
	Skins = []Reward{
		{"hearts", lang.Mark("Hearts"), "skin-hearts", 4, 0},
		{"daisies", lang.Mark("Daisies"), "skin-daisies", 0, 15},
		{"tiger", lang.Mark("Tiger"), "skin-tiger", 16, 0},
		{"bones", lang.Mark("Bones"), "skin-bones", 36, 0},
		{"stars", lang.Mark("Starry"), "skin-stars", 0, 45},
		{"rainbow", lang.Mark("Rainbow"), "skin-rainbow", 70, 0},
		{"jewels", lang.Mark("Jewels"), "skin-jewels", 0, 85},
	}
)

// Earned is the medals and the stars that a player holds.
type Earned struct{ Medals, Stars int }

// Unlocks reports whether they are enough for a reward.
func (e Earned) Unlocks(r Reward) bool { return e.Medals >= r.Medals && e.Stars >= r.Stars }

// Since lists the rewards that were still locked before.
func (e Earned) Since(before Earned) []Reward {
	return slices.DeleteFunc(slices.Concat(Hats, Skins), func(r Reward) bool { return before.Unlocks(r) || !e.Unlocks(r) })
}

// SpriteOf is that of the reward with an ID, or "" if there is none.
func SpriteOf(among []Reward, id string) components.Sprite {
	if at := slices.IndexFunc(among, func(r Reward) bool { return r.ID == id }); at >= 0 {
		return among[at].Sprite
	}
	return ""
}
