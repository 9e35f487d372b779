package twists

import (
	"snake/components"
	"snake/systems"
)

// Flavours gives each new raspberry one of three values, at equal odds.
var Flavours = register(Twist{
	ID:    "flavours",
	Name:  "Flavours",
	About: "A raspberry is worth 10, 20 or 30 points.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			{Phase: systems.Setup, Run: func(w *components.World) { w.Supply.Worth = flavours[1].points }},
			systems.On(systems.Judge, components.Placed, pickFlavour),
		}
	},
})

// FlavouredTag is on each raspberry that has been given a value.
var FlavouredTag = components.NewTag("Flavoured")

var flavours = [...]struct {
	points int
	sprite components.Sprite
}{
	{10, components.SpriteRaspberry},
	{20, components.SpriteRaspberryPair},
	{30, components.SpriteRaspberryStar},
}

func pickFlavour(w *components.World, placed components.Event) {
	picked := flavours[w.Roll("flavour", len(flavours))]
	placed.Thing.Edible.Points, placed.Thing.Look.Sprite = picked.points, picked.sprite
	components.AttachTag(w, placed.Thing.Entity, FlavouredTag)
}
