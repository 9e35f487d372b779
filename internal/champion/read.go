package champion

import (
	"math"

	"snake/components"
)

// Read sets g to a world's position as one of its snakes sees it. It reports
// false, and leaves g of no use, if the world has anything that the model lacks.
func (g *Game) Read(w *components.World, me *components.Snake) bool {
	if !IsLastStanding(w) || !g.readRules(w, me.Player) || !g.shape(w.Board) || !g.readItems(w) {
		return false
	}
	g.readGround(w)
	g.count, g.root.alive, g.root.front, g.root.solid = 0, 0, maxCells, g.walls
	fits := g.addSnake(w, me)
	for _, rival := range w.Snakes {
		fits = fits && (rival == me || !rival.Player.Allied(me.Player) && g.addSnake(w, rival))
	}
	return fits
}

// IsLastStanding reports whether a few players have one snake and one life each, and only
// survival counts. Read refuses every other world.
func IsLastStanding(w *components.World) bool {
	playing := 0
	for _, player := range w.Players {
		if player.Life.Out() {
			continue
		}
		if playing++; player.Life.Left != 1 || player.Snake == nil {
			return false
		}
	}
	return w.Round.Survival && w.Round.Target == 0 && w.Round.TimeLimit == 0 &&
		playing == len(w.Snakes) && playing >= 2 && playing <= maxSnakes
}

func (g *Game) readRules(w *components.World, player *components.Player) bool {
	nature := w.NatureOf(player)
	g.rules = rules{
		fullHealth:   math.MaxInt16,
		staysFed:     nature.Has(components.StaysFed),
		keepsGrowing: nature.Has(components.KeepsGrowing),
		winsByLength: nature.Has(components.WinsByLength),
		fallsAway:    nature.Has(components.FallsAway),
	}
	if hunger := w.HungerOf(player); hunger != nil {
		if g.fullHealth = int16(hunger.Max); !hunger.Steady {
			g.hunger = 1
		}
	}
	return nature.Has(components.GrowsLate|components.KeepsGrowing) && !nature.Has(components.ReversesOnMeals)
}

// readItems accepts lasting walls, food that adds one segment, and what is only for show.
func (g *Game) readItems(w *components.World) bool {
	for word, inside := range g.inside {
		g.walls[word] = ^inside
	}
	g.root.food = cellSet{}
	for _, item := range w.Items {
		switch traits := item.Traits(); {
		case traits == components.IsSolid:
			g.walls.add(g.cell(item.Position()))
		case traits&^components.IsFleeting == components.IsEdible && item.Edible.Growth == 1:
			g.root.food.add(g.cell(item.Position()))
		case traits != 0:
			return false
		}
	}
	return true
}

func (g *Game) readGround(w *components.World) {
	clear(g.damage[:g.beyond+1])
	if ground := w.Ground(); ground != nil {
		for i, damage := range ground.Damage {
			g.damage[g.cell(w.Board.Position(i))] = damage
			g.hasDamage = g.hasDamage || damage != 0
		}
	}
}

func (g *Game) addSnake(w *components.World, from *components.Snake) bool {
	if !isOrdinary(w, from) {
		return false
	}
	s := snake{
		head:   g.cell(from.Head.Position()),
		back:   g.root.front - uint16(from.Body.Len()),
		length: uint16(from.Length()),
		health: g.fullHealth,
	}
	if hunger := w.HungerOf(from.Player); hunger != nil {
		s.health = int16(hunger.Left)
	}
	if from.Body.Owed == 0 {
		s.back++
	}
	place := g.root.front
	for part := range from.Parts() {
		at := g.cell(part.Position())
		if !part.Is(components.IsSolid) || g.root.solid.has(at) {
			return false
		}
		if g.trails[place][g.count] = at; place >= s.back {
			g.root.solid.add(at)
		}
		place--
	}
	g.root.snakes[g.count] = s
	g.root.alive |= 1 << g.count
	g.count++
	return true
}

// isOrdinary reports whether a snake moves once a step, and passes through no snake.
func isOrdinary(w *components.World, s *components.Snake) bool {
	for _, other := range w.Snakes {
		if w.Passes(s, other.Tail()) {
			return false
		}
	}
	return !s.Body.Held && s.Body.Owed >= 0 && s.Length() <= maxCells &&
		!components.Has(w, s.Player.Entity, components.HasteType) && !components.Has(w, s.Head.Entity, components.PaceType)
}
