package match

import "snake/components"

// Hash sums up a defined view of the game, on which replays rely: the step, the
// beat and the outcome; each player's points, deaths and snakes (heading, growth
// owed, cells in order); and each solid, edible, warping, directed or hazardous item with
// its cell and value. Looks, entity numbers and the order of lists stay out.
func (m *Match) Hash() uint64 {
	w := m.World
	h := digest(0).add(w.Round.Step, int(w.Beat.Interval))
	for _, letter := range w.Round.Outcome {
		h = h.add(int(letter))
	}
	for _, player := range w.Players {
		h = h.add(player.Score.Points, player.Life.Deaths, bit(player.Score.Winner))
	}
	var things digest // a sum, so that their order does not count
	for _, snake := range w.Snakes {
		things += hashSnake(snake)
	}
	for _, item := range w.Items {
		things += hashItem(w, item)
	}
	return uint64(h.mix(uint64(things)))
}

func hashSnake(snake *components.Snake) digest {
	h := digest(1).add(snake.Player.Slot, int(snake.Heading()), snake.Body.Owed)
	for part := range snake.Parts() {
		h = h.add(part.Position().X, part.Position().Y, bit(part.Is(components.IsSolid)))
	}
	return h
}

func hashItem(w *components.World, item *components.Thing) digest {
	counted := [...]components.Traits{components.IsSolid, components.IsEdible, components.IsWarp, components.IsHazard}
	h, counts := digest(2).add(item.Position().X, item.Position().Y), item.Edible != nil
	for _, trait := range counted {
		h, counts = h.add(bit(item.Is(trait))), counts || item.Is(trait)
	}
	if item.Is(components.IsDirected) {
		ways := components.Get(w, item.Entity, components.WaysType)
		h, counts = h.add(int(ways.In), int(ways.Out)), true
	}
	if !counts {
		return 0
	}
	if item.Edible != nil {
		h = h.add(item.Edible.Growth, item.Edible.Points)
	}
	return h
}

type digest uint64

func (d digest) add(values ...int) digest {
	for _, value := range values {
		d = d.mix(uint64(value))
	}
	return d
}

// mix multiplies by an odd constant and folds the high bits back down.
func (d digest) mix(value uint64) digest {
	d = (d ^ digest(value) + 1) * 0x9e3779b97f4a7c15
	return d ^ d>>29
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
