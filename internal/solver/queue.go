package solver

// costSpan exceeds the cost of any one move.
const costSpan = 64

// queue hands out cells in order of cost, in constant time. No cost pushed may
// be below the last one popped, or costSpan or more above it.
type queue struct {
	// buckets and entry.next hold an index into entries plus one, or zero.
	buckets [costSpan]int32
	entries []entry
	cost    int32
	waiting int
}

type entry struct {
	cell cell
	next int32
}

func (q *queue) reset() {
	*q = queue{entries: q.entries[:0]}
}

func (q *queue) push(c cell, cost int32) {
	bucket := &q.buckets[uint32(cost)%costSpan]
	q.entries = append(q.entries, entry{c, *bucket})
	*bucket = int32(len(q.entries))
	q.waiting++
}

func (q *queue) pop() (c cell, cost int32) {
	for q.buckets[uint32(q.cost)%costSpan] == 0 {
		q.cost++
	}
	bucket := &q.buckets[uint32(q.cost)%costSpan]
	e := q.entries[*bucket-1]
	*bucket = e.next
	q.waiting--
	return e.cell, q.cost
}
