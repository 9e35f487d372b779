package components

// cellSet is a bit for each cell, by its Index.
type cellSet []uint64

func newCellSet(cells int) cellSet { return make(cellSet, (cells+63)/64) }

func (s cellSet) has(cell int) bool { return s[cell>>6]>>(cell&63)&1 != 0 }

func (s cellSet) flip(cell int) { s[cell>>6] ^= 1 << (cell & 63) }
