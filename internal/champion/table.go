package champion

// table remembers what earlier passes found. A position's key is a hash of the moves
// that lead to it, since bodies rarely come to lie alike by different ways.
type table struct {
	entries [1 << 16]entry
	search  uint16 // entries of other searches count as empty
}

type entry struct {
	check   uint32
	search  uint16
	score   int16
	guess   int16 // the evaluation, if judged
	judged  bool
	depth   int8
	bound   bound
	best    moves
	replies [4]moves // the best answer to each move of snake 0, plus 1; or 0
}

// bound says on which sides a score limits the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

func (t *table) forget() {
	if t.search++; t.search == 0 {
		clear(t.entries[:])
	}
}

// find returns an entry with no bound if the position is new.
func (t *table) find(key uint64) entry {
	if e := &t.entries[key>>48]; e.check == uint32(key) && e.search == t.search {
		return *e
	}
	return entry{check: uint32(key), search: t.search}
}

func (t *table) store(key uint64, e entry) { t.entries[key>>48] = e }

func keyAfter(key uint64, m moves) uint64 {
	key = (key + uint64(m) + 1) * 0x9e3779b97f4a7c15
	return key ^ key>>29
}
