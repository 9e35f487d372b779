package components

import "math/bits"

const wordsPerBlock = 64

// freeList lists the free cells in reading order. Unlike a list that swaps on
// removal, its k-th cell depends on the position alone and not on who moved
// first, so the order of players cannot change where a raspberry lands.
type freeList struct {
	words  []uint64 // a bit a cell
	blocks []int    // free cells in each run of wordsPerBlock words
	count  int
}

func newFreeList(cells int) freeList {
	words := (cells + 63) / 64
	list := freeList{words: make([]uint64, words), blocks: make([]int, words/wordsPerBlock+1)}
	for cell := range cells {
		list.set(cell, true)
	}
	return list
}

func (f *freeList) has(cell int) bool { return f.words[cell>>6]>>(cell&63)&1 != 0 }

func (f *freeList) set(cell int, free bool) {
	if f.has(cell) == free {
		return
	}
	change := -1
	if free {
		change = 1
	}
	f.words[cell>>6] ^= 1 << (cell & 63)
	f.blocks[uint(cell)/(64*wordsPerBlock)] += change
	f.count += change
}

// nth is the k-th free cell, from 0.
func (f *freeList) nth(k int) int {
	block := 0
	for ; k >= f.blocks[block]; block++ {
		k -= f.blocks[block]
	}
	word := block * wordsPerBlock
	for ; k >= bits.OnesCount64(f.words[word]); word++ {
		k -= bits.OnesCount64(f.words[word])
	}
	rest := f.words[word]
	for range k {
		rest &= rest - 1
	}
	return word*64 + bits.TrailingZeros64(rest)
}
