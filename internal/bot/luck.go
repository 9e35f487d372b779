package bot

// luck is a number below n that follows from the seed, the step, the seat and what it is for.
func (v *view) luck(s *serpent, purpose, n int) int { return v.luckAt(v.step, s, purpose, n) }

func (v *view) luckAt(step int, s *serpent, purpose, n int) int {
	x := v.seed
	for _, part := range [...]int{step, s.Player.Slot, purpose} {
		x = (x ^ uint64(part) + 1) * 0x9e3779b97f4a7c15
		x ^= x >> 29
	}
	return int((x >> 32) * uint64(n) >> 32)
}
