package bot

// random is a number below n, hashed from the seed, the step, the seat and the purpose.
// It keeps no state, so a resumed round gets the same numbers.
func (v *view) random(s *simSnake, purpose, n int) int { return v.randomAt(v.step, s, purpose, n) }

func (v *view) randomAt(step int, s *simSnake, purpose, n int) int {
	x := v.seed
	for _, part := range [...]int{step, s.Player.Slot, purpose} {
		x = (x ^ uint64(part) + 1) * 0x9e3779b97f4a7c15
		x ^= x >> 29
	}
	return int((x >> 32) * uint64(n) >> 32)
}
