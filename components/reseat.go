package components

import "slices"

// ReverseSeats turns the order of the players round, in their slots and in every query,
// and puts their snakes in that order. It is for tests that no rule favours a seat.
func (w *World) ReverseSeats() {
	var players, heads []*record
	for slot, player := range slices.Backward(w.Players) {
		player.Slot = len(w.Players) - 1 - slot
		players = append(players, player.record)
	}
	for _, snake := range w.Snakes {
		heads = append(heads, &snake.Head.record)
	}
	slices.SortStableFunc(heads, func(a, b *record) int { return a.snake().Player.Slot - b.snake().Player.Slot })
	reorder(players)
	reorder(heads)
	slices.SortFunc(w.records, bySerial)
}

// reorder reassigns the records' serials among them, so that they ascend in the order given.
func reorder(records []*record) {
	var serials []int
	for _, r := range records {
		serials = append(serials, r.serial)
		for _, query := range r.layout.queries {
			query.remove(r)
		}
	}
	slices.Sort(serials)
	for i, r := range records {
		r.serial = serials[i]
		for _, query := range r.layout.queries {
			query.add(r)
		}
	}
}
