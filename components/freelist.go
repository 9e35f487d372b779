package components

import "math/bits"

const wordsPerBlock = 64

// freeList lists the free cells in reading order. Unlike a list that swaps on
// removal, its k-th cell depends on the position alone and not on who moved
// first, so the order of players cannot change where a raspberry lands.
type freeList struct {
	words  cellSet
	blocks []int // free cells in each run of wordsPerBlock words
	count  int
}

func newFreeList(cells int) freeList {
	words := newCellSet(cells)
	return freeList{words: words, blocks: make([]int, len(words)/wordsPerBlock+1)}
}

// reset frees all of so many cells but the sealed.
func (f *freeList) reset(cells int, sealed cellSet) {
	clear(f.blocks)
	f.count = 0
	for i := range f.words {
		onBoard := ^uint64(0) >> max(0, (i+1)*64-cells)
		f.words[i] = onBoard &^ sealed[i]
		free := bits.OnesCount64(f.words[i])
		f.blocks[i/wordsPerBlock] += free
		f.count += free
	}
}

func (f *freeList) has(cell int) bool { return f.words.has(cell) }

func (f *freeList) set(cell int, free bool) {
	if f.has(cell) == free {
		return
	}
	change := -1
	if free {
		change = 1
	}
	f.words.flip(cell)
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
