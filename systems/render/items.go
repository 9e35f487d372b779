package render

import (
	"snake/components"
	"snake/internal/sprite"
)

// bite is the progress at which a head reaches the food on its new cell.
const bite = 0.55

// drawItems draws all that is no snake: scenery first, then what stands on it.
func drawItems(s *stage) {
	var looks spriteMemo
	var walls masonry
	loose := s.loose[:0]
	for _, item := range s.World.Items {
		if look := looks.of(item); look.Joins {
			walls.lay(s, item, look)
		} else {
			loose = append(loose, item)
		}
	}
	walls.finish(s)
	for _, item := range loose {
		s.item(item, looks.of(item), s.itemScale(item))
	}
	clear(loose) // or the stage would keep the world alive
	s.loose = loose
	// Food is gone from the world as the step begins, but is seen until the head gets there.
	for meal := range s.World.Happened(components.Ate) {
		if left := 1 - smooth((s.progress-bite)*2.5+0.5); left > 0 && meal.Thing != nil {
			s.item(meal.Thing, looks.of(meal.Thing), left)
		}
	}
}

// spriteMemo saves looking up the same name for thing after thing.
type spriteMemo struct {
	name   components.Sprite
	sprite *sprite.Sprite
}

func (m *spriteMemo) of(thing *components.Thing) *sprite.Sprite {
	if m.sprite == nil || m.name != thing.Look.Sprite {
		if m.name, m.sprite = thing.Look.Sprite, sprite.Named(string(thing.Look.Sprite)); m.sprite == nil {
			return spriteNamed(string(standIn(thing)))
		}
	}
	return m.sprite
}

// standIn picks a sprite for a thing whose own has no file, by what it does to a head.
func standIn(thing *components.Thing) components.Sprite {
	switch {
	case thing.Is(components.IsWarp):
		return components.SpriteWarp
	case thing.Is(components.IsSolid):
		return components.SpriteBlock
	case thing.Is(components.IsHazard):
		return components.SpriteWarning
	case thing.Edible != nil && (thing.Edible.Growth < 0 || thing.Edible.Points < 0):
		return components.SpritePoison
	case thing.Edible != nil:
		return components.SpriteRaspberry
	}
	return "unknown"
}

// itemScale pops a new item up, a little past its size and back.
func (s *stage) itemScale(item *components.Thing) float32 {
	if step := s.World.Round.Step; item.History.Born != step || step == 0 || s.view.calm || s.dotted {
		return 1
	}
	return lerp(0.3, 1, easeOut(s.progress)) + 0.35*hump(s.progress)*s.progress
}

// itemCentre slides an item that moved in this step, unless it jumped.
func (s *stage) itemCentre(item *components.Thing) vec {
	to := centreOf(item.Position())
	if step := s.World.Round.Step; item.History.MovedAt != step || step == 0 {
		return to
	}
	if back := s.shortest(centreOf(item.History.From).sub(to)); back.length() < 3 {
		return to.along(back, 1-s.progress)
	}
	return to
}

// shortest takes a way across the board through its edges, if they are joined and that is nearer.
func (s *stage) shortest(way vec) vec {
	if !s.World.Board.EdgesJoined() {
		return way
	}
	width, height := float32(s.Size.Width), float32(s.Size.Height)
	return vec{way.x - width*round(way.x/width), way.y - height*round(way.y/height)}
}

func (s *stage) item(item *components.Thing, look *sprite.Sprite, scale float32) {
	centre := s.itemCentre(item)
	s.shine(centre, item.Look.Glow)
	if s.tiny() {
		s.speck(item.Position(), look.Color(s.theme, int(*item.Color)), item.Edible != nil)
		return
	}
	at, phase := s.pixel(centre), scatter(item.History.Born, int(item.Entity.Id()))
	s.badges(item, true, at, scale)
	s.animate(look, item, at, scale, phase)
	s.badges(item, false, at, scale)
	s.label(item, centre)
}

// animate draws a sprite with its own motion. Phase keeps like things out of step.
func (s *stage) animate(look *sprite.Sprite, thing *components.Thing, at vec, scale, phase float32) {
	direction := upright
	switch {
	case s.dotted:
	case look.Motion == sprite.Wiggle:
		if t := s.cycle(3, phase) * 5; t < 1 {
			direction = facing(0.03 * hump(t) * facing(2*t).y)
		}
	case look.Motion == sprite.Spin:
		direction = facing(s.cycle(4, 0))
	case look.Motion == sprite.Pulse:
		scale *= 1 + 0.1*hump(s.cycle(0.6, 0))
	}
	size := int(s.cell)
	if thing.Edible != nil && !s.dotted {
		size = s.magnified()
	}
	r := s.atlas.find(atlasKey{sprite: look, Options: s.options(size, *thing.Color)})
	s.stamp(r, at, direction.times(scale), opaque)
}
