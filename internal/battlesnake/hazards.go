package battlesnake

import "snake/components"

// hazardsOf describes all that harms a snake. The protocol has one damage for all hazards and
// knows no walls, so a cell is listed as often as it takes to add up to its harm. That leaves
// no way to tell of ground that heals.
func hazardsOf(w *components.World) (hazards []Point, damage int) {
	hazards, damage = []Point{}, fullHealth
	list := func(at components.Position, harm int) {
		for ; harm > 0; harm -= damage {
			hazards = append(hazards, pointOf(w.Board.Size, at))
		}
	}
	if ground := w.Ground(); ground != nil {
		damage = ground.Usual
		for cell, harm := range ground.Damage {
			list(w.Board.Position(cell), int(harm))
		}
	}
	for _, item := range w.Items {
		if isDeadly(item) {
			list(item.Position(), fullHealth)
		}
	}
	return hazards, damage
}

// isDeadly counts poison too, since the protocol's food is all good.
func isDeadly(item *components.Thing) bool {
	return item.Is(components.IsSolid|components.IsHazard) || item.Is(components.IsEdible) && item.Edible.Harmful()
}

func closesEvery(w *components.World) int {
	if ground := w.Ground(); ground != nil {
		return ground.ClosesEvery
	}
	return 0
}

// maxDamage is more than any health, and small enough for a Ground to hold twice over.
const maxDamage = 16_000

// layHazards adds a turn's hazards to the ground. Those off the board, where some maps keep their notes, harm nobody.
func (t Turn) layHazards(ground *components.Ground) {
	bounded := func(damage int) int { return min(max(damage, -maxDamage), maxDamage) }
	for _, hazard := range t.hazards {
		if at := hazard.position(t.Board.Size); t.Board.Contains(at) {
			cell := &ground.Damage[t.Board.Index(at)]
			*cell = int16(bounded(int(*cell) + bounded(*t.damage)))
		}
	}
}
