package render

import (
	"slices"

	"snake/components"
	"snake/internal/sprite"
)

const (
	// wantedFood is how many things to eat a pane should show. Pointers make up the number.
	wantedFood = 3
	// Distances in cells.
	pointerInset = 1.7 // of the food's picture from the pane's edge
	pointerGap   = 2   // between two pointers, at the least
)

// pointer is food that is out of view, and the way to it from the pane's middle.
type pointer struct {
	food *components.Thing
	way  vec
}

// drawPointers shows, at the edge of a pane that follows a player, the way to the nearest food that is out of view.
func drawPointers(s *stage) {
	if s.pane.Player == nil || s.World.Round.Over() {
		return
	}
	middle, half := s.paneInCells()
	var drawn [wantedFood]vec
	var found [wantedFood + 1]pointer
	count := 0
	for _, p := range s.foodOutOfView(middle, half, found[:0]) {
		// As far along the way as the pane allows.
		at := p.way.times(min((half.x-pointerInset)/abs(p.way.x), (half.y-pointerInset)/abs(p.way.y)))
		if slices.ContainsFunc(drawn[:count], func(other vec) bool { return other.sub(at).length() < pointerGap }) {
			continue
		}
		drawn[count], count = at, count+1
		s.pointer(p.food, middle.add(at), p.way.unit())
	}
}

// foodOutOfView appends the food to point at, nearest first.
func (s *stage) foodOutOfView(middle, half vec, nearest []pointer) []pointer {
	wanted := wantedFood
	for _, food := range s.World.Food {
		if food.Edible.Harmful() || !food.Is(components.IsEdible) || s.view.concealed && food.Look.Glow == 0 {
			continue
		}
		way := s.shortest(centreOf(food.Position()).sub(middle))
		if abs(way.x) < half.x && abs(way.y) < half.y {
			if wanted--; wanted == 0 {
				return nil
			}
			continue
		}
		i := len(nearest)
		for i > 0 && way.dot(way) < nearest[i-1].way.dot(nearest[i-1].way) {
			i--
		}
		if i < wantedFood {
			nearest = slices.Insert(nearest, i, pointer{food, way})
			nearest = nearest[:min(len(nearest), wantedFood)]
		}
	}
	return nearest[:min(len(nearest), wanted)]
}

// pointer draws the food inside an arrow, so that it is not taken for the thing itself.
func (s *stage) pointer(food *components.Thing, at, way vec) {
	size := int(s.cell * 0.75)
	if s.dotted {
		if size = int(s.cell); abs(way.x) > abs(way.y) {
			way = vec{x: way.x}.unit()
		} else {
			way = vec{y: way.y}.unit()
		}
	}
	picture := func(look *sprite.Sprite, size int) *region {
		return s.atlas.find(atlasKey{sprite: look, Options: s.options(size, *food.Color)})
	}
	s.stamp(picture(spriteNamed("food-pointer"), int(s.cell)), s.pixel(at), way, opaque)
	s.stamp(picture(new(spriteCache).of(food), size), s.pixel(at), upright, opaque)
}
