package render

import (
	"snake/components"
	"snake/internal/sprite"
)

// biteShare is how far into a move the picture of a head reaches the food on its new cell.
const biteShare = 0.55

// movesAround is the number of moves over which the picture spreads an event's step.
func movesAround(event components.Event) int {
	if event.Snake == nil {
		return event.EarlierMoves + 1
	}
	return max(event.Snake.Body.Moves, event.EarlierMoves+1)
}

// Arrival is the Frame.Progress at which the picture reaches an event of the last
// step. A share of 0 is the start of the move in which it happened, and 1 the end.
func Arrival(event components.Event, share float64) float64 {
	return (float64(event.EarlierMoves) + share) / float64(movesAround(event))
}

// uneaten is the size of a meal's food, which falls from 1 to 0 as the head arrives.
func (s *stage) uneaten(meal components.Event) float32 {
	if meal.Thing == nil {
		return 0
	}
	intoMove := s.progress*float32(movesAround(meal)) - float32(meal.EarlierMoves)
	return 1 - smooth((intoMove-biteShare)*2.5+0.5)
}

// drawItems draws the items: first those that join up, such as walls, and then the rest.
func drawItems(s *stage) {
	var looks spriteCache
	var walls wallPainter
	loose := s.loose[:0]
	for _, item := range s.itemsInSight() {
		if look := looks.of(item); look.Joins {
			walls.add(s, item, look)
		} else if !item.Look.Hidden {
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
		if left := s.uneaten(meal); left > 0 && s.sight.near(meal.At) {
			s.item(meal.Thing, looks.of(meal.Thing), left)
		}
	}
}

// spriteCache saves looking up the same name for thing after thing.
type spriteCache struct {
	name   components.Sprite
	sprite *sprite.Sprite
}

func (m *spriteCache) of(thing *components.Thing) *sprite.Sprite {
	if m.sprite == nil || m.name != thing.Look.Sprite {
		if m.name, m.sprite = thing.Look.Sprite, sprite.Named(string(thing.Look.Sprite)); m.sprite == nil {
			return spriteNamed(string(fallbackSprite(thing)))
		}
	}
	return m.sprite
}

// fallbackSprite picks a sprite for a thing whose own has no file, by what it does to a head.
func fallbackSprite(thing *components.Thing) components.Sprite {
	switch {
	case thing.Is(components.IsWarp):
		return components.SpriteWarp
	case thing.Is(components.IsSolid):
		return components.SpriteBlock
	case thing.Is(components.IsHazard):
		return components.SpriteWarning
	case thing.Edible != nil && thing.Edible.Harmful():
		return components.SpritePoison
	case thing.Edible != nil:
		return components.SpriteRaspberry
	}
	return "unknown"
}

// itemScale pops a new item up, a little past its size and back.
func (s *stage) itemScale(item *components.Thing) float32 {
	if step := s.World.Round.Step; item.History.Born != step || step == 0 || s.view.reducedMotion || s.dotted {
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

func (s *stage) shortest(way vec) vec { return shortestWay(s.World.Board, way) }

func (s *stage) item(item *components.Thing, look *sprite.Sprite, scale float32) {
	centre := s.itemCentre(item)
	if s.tiny() {
		s.tinyThing(item.Position(), look.Color(s.theme, int(*item.Color)), item.Edible != nil)
		return
	}
	at, phase := s.pixel(centre), noise(item.History.Born, int(item.Entity.Id()))
	s.badges(item, true, at, scale)
	s.animate(look, item, at, scale, phase)
	s.badges(item, false, at, scale)
	s.label(item, centre)
}

// animate draws a sprite with its own motion. Phase keeps like things out of step.
func (s *stage) animate(look *sprite.Sprite, thing *components.Thing, at vec, scale, phase float32) {
	direction, swell := s.motion(look, phase)
	if look.Turns {
		direction = direction.turned(headings[*thing.Direction].clockwise())
	}
	size := int(s.cell)
	if thing.Edible != nil && !s.dotted {
		size = s.magnified()
	}
	r := s.atlas.find(atlasKey{sprite: look, Options: s.options(size, *thing.Color)})
	s.stamp(r, at, direction.times(scale*swell), opaque)
}

// motion is how a sprite's own animation turns and scales it now.
func (s *stage) motion(look *sprite.Sprite, phase float32) (direction vec, scale float32) {
	direction, scale = upright, 1
	switch {
	case s.dotted:
	case look.Motion == sprite.Wiggle:
		if t := s.cycle(3, phase) * 5; t < 1 {
			direction = facing(0.03 * hump(t) * facing(2*t).y)
		}
	case look.Motion == sprite.Spin:
		direction = facing(s.cycle(4, 0))
	case look.Motion == sprite.Pulse:
		scale += 0.1 * hump(s.cycle(0.6, 0))
	}
	return direction, scale
}
